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
      - PUBLIC_URL=https://${DOMAIN:?Set DOMAIN to the name that players will open}
      - TRUST_PROXY=1

  caddy:
    image: caddy:2
    restart: unless-stopped
    command: caddy reverse-proxy --from ${DOMAIN} --to tenk:3000
    ports:
      - 80:80
      - 443:443
    volumes:
      - certificates:/data

volumes:
  data:
  certificates:
