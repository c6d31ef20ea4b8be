# docker compose up -d, then open http://localhost:3000
# Settings are optional, and go in a file named .env beside this one: see docs/self-hosting.md.
name: tenk

services:
  tenk:
    build: .
    restart: unless-stopped
    ports:
      - ${PORT:-3000}:3000
    environment:
      - PUBLIC_URL
      - TRUST_PROXY
      - CREATE_PASSWORD
      - RATE_LIMITS
      - BOT_PACE_MS
      - LOG_LEVEL
      - METRICS_TOKEN
      - RETENTION_DAYS
    volumes:
      - data:/data

volumes:
  data:
