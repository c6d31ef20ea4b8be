name: CI

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        node: [20, 24, 26]
    container:
      image: node:${{ matrix.node }}-trixie
      # debootstrap and Buildah mount file systems.
      options: --init --ipc=host --privileged
    steps:
      - uses: actions/checkout@v6
        # A test builds the released client from the history.
        with:
          fetch-depth: 0
      # For the whole system, because the next step has another HOME.
      - run: git config --system --add safe.directory "$PWD"
      # Installs the browsers, databases and proxies, and runs every suite.
      - run: .ci/run
        env:
          # Firefox will not run as root in a home that another user owns.
          HOME: /root

  compose:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        file: [docker-compose.yml, docker-compose.cluster.yml]
    env:
      COMPOSE_FILE: ${{ matrix.file }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: docker compose up -d --wait
      - run: npm run smoke -- http://localhost:3000
      - run: docker compose logs
        if: failure()

  publish:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [test, compose]
    runs-on: ubuntu-latest
    permissions:
      contents: read
      packages: write
    steps:
      - uses: actions/checkout@v6
      - uses: docker/setup-qemu-action@v4
      - uses: docker/setup-buildx-action@v4
      - uses: docker/login-action@v4
        with:
          registry: ghcr.io
          username: ${{ github.actor }}
          password: ${{ secrets.GITHUB_TOKEN }}
      - id: meta
        uses: docker/metadata-action@v6
        with:
          images: ghcr.io/${{ github.repository }}
      - uses: docker/build-push-action@v7
        with:
          context: .
          platforms: linux/amd64,linux/arm64
          push: true
          tags: ${{ steps.meta.outputs.tags }}
          labels: ${{ steps.meta.outputs.labels }}
