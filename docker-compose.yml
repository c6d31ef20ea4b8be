# docker compose up -d, then open http://localhost:3000
# Settings are optional, and go in a file named .env beside this one: see docs/self-hosting.md.
name: tenk

services:
  tenk:
    build: .
    restart: unless-stopped
    # HOST, PORT and DATA_DIR are this machine's. Inside the container they never change.
    ports:
      - ${HOST:+$HOST:}${PORT:-3000}:3000
    environment:
      - PUBLIC_URL
      - TRUST_PROXY
      - BEHIND_BALANCER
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
      - DATABASE_URL
      - REDIS_URL
    # The name by which DATABASE_URL and REDIS_URL can reach this machine.
    extra_hosts:
      - host.docker.internal:host-gateway
    volumes:
      - ${DATA_DIR:-data}:/data
      - ${BACKUP_DIR:-backups}:/backups
      - ${ABOUT_FILE:-off}:/about.md:ro

# Without IPv6 here, Docker shows all IPv6 visitors as one address, and they share its limits.
networks:
  default:
    enable_ipv6: ${DOCKER_IPV6:-true}
    ipam:
      config:
        - subnet: ${DOCKER_IPV6_SUBNET:-fd74:656e:6b00:1::/64}

volumes:
  data:
  backups:
  # What is mounted for BACKUP_DIR=off, and without ABOUT_FILE. It stays empty.
  'off':
