# The game behind Caddy, which gets and renews its own certificate. It keeps the same games as
# docker-compose.yml. Point a domain at this machine, open ports 80 and 443, and run:
#   DOMAIN=dice.example.com docker compose -f docker-compose.https.yml up -d
name: tenk

services:
  tenk:
    extends:
      file: docker-compose.yml
      service: tenk
    ports: !reset []
    environment:
      - PUBLIC_URL=${PUBLIC_URL:-https://${DOMAIN}}
      # Caddy faces the players here, and passes on no other proxy's headers.
      - TRUST_PROXY=1
      - BEHIND_BALANCER=off

  caddy:
    image: caddy:2
    restart: unless-stopped
    command: caddy reverse-proxy --from ${DOMAIN:?Set DOMAIN to the name that players will open} --to tenk:3000
    ports:
      - ${HOST:+$HOST:}80:80
      - ${HOST:+$HOST:}443:443
    volumes:
      - certificates:/data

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
  certificates:
