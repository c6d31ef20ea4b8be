console.log(`Those were the tests that need only Node. The other suites are:

  npm run test:browser   needs Chromium and Firefox
  npm run test:cluster   needs PostgreSQL, and Redis or Valkey
  npm run test:hosting   needs Linux, nginx, Caddy, Docker Compose (no engine), git and the network

On Debian, .ci/run installs all of these and runs everything.`)
