# A whole site on one machine. Copy example.env to .env, fill it in, and run here:
#   docker compose up --detach --build
name: tilelight

x-tilelight: &tilelight
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  init: true
  restart: unless-stopped
  environment:
    DATABASE_URL: postgres://tilelight:${POSTGRES_PASSWORD:?set it in .env}@postgres/tilelight
    REDIS_URL: redis://redis
    EMAIL_URL: ${EMAIL_URL:-}
    TILELIGHT_SITE_URL: https://${DOMAIN:?set it in .env}
    # Safe only while the web service publishes no port, so that all callers come by the proxy.
    TILELIGHT_TRUSTED_PROXIES: "*"
  # Any other variable of docs/settings.md can go there too.
  env_file: .env
  volumes:
    - data:/data
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_started

services:
  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443", "443:443/udp"]
    environment:
      DOMAIN: ${DOMAIN}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

  web:
    <<: *tilelight
    command: [serve, --host, 0.0.0.0, --workers, "${WEB_PROCESSES:-2}"]

  worker:
    <<: *tilelight
    command: [worker]
    stop_grace_period: 30s
    healthcheck:
      disable: true # The web service's /healthz reports on the worker.

  postgres:
    image: postgres:17
    restart: unless-stopped
    command: [postgres, -c, max_connections=200]
    environment:
      POSTGRES_USER: tilelight
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # By TCP, since the server that first sets the database up listens on a socket only.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=tilelight]
      interval: 5s
      retries: 24

  redis:
    image: redis:7
    restart: unless-stopped
    # It holds the only copy of nothing, so it saves nothing.
    command: [redis-server, --save, ""]

volumes:
  certificates:
  data:
  postgres:
