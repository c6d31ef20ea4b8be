# Two servers that share their rooms through PostgreSQL and Valkey, behind a load balancer
# that keeps each table on one of them.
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
  extra_hosts:
    - host.docker.internal:host-gateway
  environment:
    - DATABASE_URL=${DATABASE_URL:-postgres://tenk@postgres/tenk}
    # Outside the URL, a password needs no escaping.
    - PGPASSWORD=${POSTGRES_PASSWORD:-tenk}
    - REDIS_URL=${REDIS_URL:-redis://valkey}
    # TRUST_PROXY is then for the proxies in front of the balancer.
    - BEHIND_BALANCER=on
    - TRUST_PROXY
    - PUBLIC_URL
    - CREATE_PASSWORD
    - PAIRING
    - ABOUT_FILE=${ABOUT_FILE:+/about.md}
    - RATE_LIMITS
    - BOT_PACE_MS
    - LOG_LEVEL
    - METRICS_TOKEN
    - RETENTION_DAYS
    - PUSH_HOSTS
    - BACKUP_DIR=${BACKUP_DIR:+/backups}
    - COMPOSE_BACKUP_DIR=${BACKUP_DIR:-}
  volumes:
    - ${BACKUP_DIR:-backups}:/backups
    - ${ABOUT_FILE:-off}:/about.md:ro

services:
  one: *server
  two: *server

  balancer:
    image: caddy:2
    restart: unless-stopped
    ports:
      - ${HOST:+$HOST:}${PORT:-3000}:8080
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

# Without IPv6 here, Docker shows all IPv6 visitors as one address, and they share its limits.
networks:
  default:
    enable_ipv6: ${DOCKER_IPV6:-true}
    ipam:
      config:
        - subnet: ${DOCKER_IPV6_SUBNET:-fd74:656e:6b00:2::/64}

volumes:
  postgres:
  backups:
  # What is mounted for BACKUP_DIR=off, and without ABOUT_FILE. It stays empty.
  'off':
