console.log(`Those were the quick tests. The other suites are:

  npm run test:long      needs only Node, and some minutes
  npm run test:browser   needs Chromium, Firefox, WebKitGTK's driver and Xvfb
  npm run test:cluster   needs PostgreSQL, PgBouncer, OpenSSL, and Redis or Valkey
  npm run test:hosting   needs root on Debian, nginx, Caddy, Docker Compose (no engine), Buildah,
                         debootstrap, git and the network

On Debian, .ci/run installs all of these and runs everything.`)
