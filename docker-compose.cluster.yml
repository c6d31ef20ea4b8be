# Two servers that share their rooms through PostgreSQL and Valkey, behind a load balancer.
#   docker compose -f docker-compose.cluster.yml up -d, then open http://localhost:3000
name: tenk-cluster

x-server: &server
  build: .
  restart: unless-stopped
  depends_on:
    postgres:
      condition: service_healthy
    valkey:
      condition: service_started
  environment:
    - DATABASE_URL=postgres://tenk:${POSTGRES_PASSWORD:-tenk}@postgres/tenk
    - REDIS_URL=redis://valkey
    - TRUST_PROXY=1
    - PUBLIC_URL
    - CREATE_PASSWORD
    - RATE_LIMITS
    - BOT_PACE_MS
    - LOG_LEVEL
    - METRICS_TOKEN
    - RETENTION_DAYS

services:
  one: *server
  two: *server

  balancer:
    image: caddy:2
    restart: unless-stopped
    ports:
      - ${PORT:-3000}:8080
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro

  # No port is published: only the services in this file can reach it.
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      - POSTGRES_USER=tenk
      - POSTGRES_PASSWORD=${POSTGRES_PASSWORD:-tenk}
    healthcheck:
      test: pg_isready -h 127.0.0.1 -U tenk
      interval: 2s
      retries: 30
    volumes:
      - postgres:/var/lib/postgresql/data

  # It only carries messages, so it stores nothing.
  valkey:
    image: valkey/valkey:8
    restart: unless-stopped
    command: ['valkey-server', '--save', '']

volumes:
  postgres:
