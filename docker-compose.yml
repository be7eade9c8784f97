# `docker compose up` serves on port 8000. `--profile cluster` adds a second node, and a proxy on port 8080.
# Settings come from the environment, or from a file called .env beside this one: see docs/hosting.md.
name: feverline

x-node: &node
  build: .
  restart: unless-stopped
  init: true
  stop_grace_period: 30s
  depends_on:
    database:
      condition: service_healthy
  environment:
    DATABASE_URL: postgres://feverline@database/feverline
    # Apart from the URL, so that it may hold any character.
    PGPASSWORD: ${POSTGRES_PASSWORD:-feverline}
    FEVERLINE_PUBLIC_URL: ${FEVERLINE_PUBLIC_URL:-}
    FEVERLINE_TRUSTED_PROXIES: ${FEVERLINE_TRUSTED_PROXIES:-}
    FEVERLINE_PASSPHRASE: ${FEVERLINE_PASSPHRASE:-}
    FEVERLINE_NOTICE_HOSTS: ${FEVERLINE_NOTICE_HOSTS:-}
    FEVERLINE_METRICS_TOKEN: ${FEVERLINE_METRICS_TOKEN:-}
    FEVERLINE_LOG_LEVEL: ${FEVERLINE_LOG_LEVEL:-}
    FEVERLINE_TIME_ZONE: ${FEVERLINE_TIME_ZONE:-}
    FEVERLINE_BACKUPS_KEPT: ${FEVERLINE_BACKUPS_KEPT:-}
    FEVERLINE_TABLES_PER_PERSON: ${FEVERLINE_TABLES_PER_PERSON:-}
    FEVERLINE_SOCKETS_PER_ADDRESS: ${FEVERLINE_SOCKETS_PER_ADDRESS:-}
    FEVERLINE_REQUESTS_PER_MINUTE: ${FEVERLINE_REQUESTS_PER_MINUTE:-}
    FEVERLINE_MESSAGES_PER_SECOND: ${FEVERLINE_MESSAGES_PER_SECOND:-}
    FEVERLINE_REMARKS_PER_MINUTE: ${FEVERLINE_REMARKS_PER_MINUTE:-}
  healthcheck:
    test:
      ["CMD", "node", "-e", "fetch('http://127.0.0.1:8000/healthz').then((r) => process.exit(r.ok ? 0 : 1))"]
    interval: 10s
    start_period: 60s

services:
  server:
    <<: *node
    ports:
      - ${PUBLISH:-8000}:8000

  database:
    image: postgres:17
    restart: unless-stopped
    # It has no published port, so only the nodes can reach it.
    environment:
      POSTGRES_USER: feverline
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-feverline}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "feverline"]
      interval: 5s
      retries: 20

  second:
    <<: *node
    profiles: [cluster]

  proxy:
    image: caddy:2
    profiles: [cluster]
    restart: unless-stopped
    configs:
      - source: proxy
        target: /etc/caddy/Caddyfile
    ports:
      - ${PUBLISH_CLUSTER:-8080}:8080
    depends_on:
      server:
        condition: service_healthy
      second:
        condition: service_healthy

configs:
  proxy:
    content: |
      :8080 {
        reverse_proxy server:8000 second:8000 {
          # Keep what an outer proxy said. The nodes believe only FEVERLINE_TRUSTED_PROXIES hops of it.
          trusted_proxies 0.0.0.0/0 ::/0
          lb_try_duration 5s
          health_uri /healthz
          health_interval 5s
        }
      }

volumes:
  database:
