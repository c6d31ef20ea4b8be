packages:
  - packages/*
  - apps/*
  - bench
  - e2e
  - examples

confirmModulesPurge: false
allowBuilds:
  esbuild: false
