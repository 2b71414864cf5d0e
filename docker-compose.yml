# docker compose up -d                      one container, on SQLite
# docker compose --profile cluster up -d    two game processes, Redis, PostgreSQL and Caddy
# Both serve on port 2567. docs/hosting.md has the settings.
name: longreach

x-settings: &settings
  PUBLIC_URL: ${PUBLIC_URL:-}
  HOST_KEY: ${HOST_KEY:-}
  LOG_LEVEL: ${LOG_LEVEL:-}
  METRICS_PORT: ${METRICS_PORT:-}
  METRICS_HOST: 0.0.0.0 # other containers only, since the port is not published
  MAX_TABLES: ${MAX_TABLES:-}
  MAX_TABLE_MB: ${MAX_TABLE_MB:-}
  MAX_SOCKETS: ${MAX_SOCKETS:-}
  MAX_REQUESTS_A_MINUTE: ${MAX_REQUESTS_A_MINUTE:-}

x-cluster-settings: &cluster-settings
  <<: *settings
  DATABASE_URL: postgres://longreach:${POSTGRES_PASSWORD:-longreach}@postgres/longreach
  REDIS_URL: redis://redis:6379
  TRUSTED_PROXIES: 1

x-game: &game
  build: .
  init: true
  restart: unless-stopped

x-cluster-game: &cluster-game
  <<: *game
  profiles: [cluster]
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

services:
  longreach:
    <<: *game
    profiles: ["", single] # the empty name runs it when no profile is chosen
    ports: ["${PORT:-2567}:2567"]
    environment:
      <<: *settings
      TRUSTED_PROXIES: ${TRUSTED_PROXIES:-}
    volumes: [data:/data]

  game1:
    <<: *cluster-game
    environment:
      <<: *cluster-settings
      PROCESS_PATH: game1

  game2:
    <<: *cluster-game
    environment:
      <<: *cluster-settings
      PROCESS_PATH: game2

  proxy:
    image: caddy:2
    profiles: [cluster]
    restart: unless-stopped
    ports: ["${PORT:-2567}:${PROXY_PORT:-2567}"]
    environment:
      SITE: ${SITE:-:2567}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on:
      game1: { condition: service_healthy }
      game2: { condition: service_healthy }

  redis:
    image: redis:7-alpine
    profiles: [cluster]
    restart: unless-stopped
    command: [redis-server, --save, ""] # it holds nothing that must outlive it
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

  postgres:
    image: postgres:17-alpine
    profiles: [cluster]
    restart: unless-stopped
    environment:
      POSTGRES_USER: longreach
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-longreach}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, longreach]
      interval: 5s

volumes:
  data:
  postgres:
  certificates:
