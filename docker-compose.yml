# Needs POSTGRES_PASSWORD in the environment or in .env. See docs/operations.md.
services:
  solitaire:
    build: .
    restart: unless-stopped
    ports:
      - "${SOLITAIRE_PUBLISH:-127.0.0.1:8000}:8000"
    environment:
      # The password is apart from the URL, so that it needs no escaping.
      SOLITAIRE_DATABASE_URL: postgresql://solitaire@postgres:5432/solitaire
      PGPASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
      SOLITAIRE_RATE_LIMIT_URL: redis://valkey:6379
      SOLITAIRE_ADMIN_TOKEN: ${SOLITAIRE_ADMIN_TOKEN:-}
      SOLITAIRE_METRICS_TOKEN: ${SOLITAIRE_METRICS_TOKEN:-}
      SOLITAIRE_READ_TOKEN: ${SOLITAIRE_READ_TOKEN:-}
      SOLITAIRE_DAILY_TIME_ZONE: ${SOLITAIRE_DAILY_TIME_ZONE:-}
      SOLITAIRE_CORS_ORIGINS: ${SOLITAIRE_CORS_ORIGINS:-}
      SOLITAIRE_PROXIES: ${SOLITAIRE_PROXIES:-}
      SOLITAIRE_OIDC_ISSUER: ${SOLITAIRE_OIDC_ISSUER:-}
      SOLITAIRE_OIDC_AUDIENCES: ${SOLITAIRE_OIDC_AUDIENCES:-}
      SOLITAIRE_LANGUAGES: ${SOLITAIRE_LANGUAGES:-}
      SOLITAIRE_HINTS: ${SOLITAIRE_HINTS:-}
      SOLITAIRE_SEARCHES: ${SOLITAIRE_SEARCHES:-}
      SOLITAIRE_SEARCH_SECONDS: ${SOLITAIRE_SEARCH_SECONDS:-}
      SOLITAIRE_RATE_LIMIT: ${SOLITAIRE_RATE_LIMIT:-}
      SOLITAIRE_REQUESTS_PER_MINUTE: ${SOLITAIRE_REQUESTS_PER_MINUTE:-}
      SOLITAIRE_SEARCHES_PER_MINUTE: ${SOLITAIRE_SEARCHES_PER_MINUTE:-}
      SOLITAIRE_NEW_PLAYERS_PER_MINUTE: ${SOLITAIRE_NEW_PLAYERS_PER_MINUTE:-}
      SOLITAIRE_CHALLENGES_PER_MINUTE: ${SOLITAIRE_CHALLENGES_PER_MINUTE:-}
      SOLITAIRE_WORK_PER_MINUTE: ${SOLITAIRE_WORK_PER_MINUTE:-}
      SOLITAIRE_EVENTS_PER_PLAYER: ${SOLITAIRE_EVENTS_PER_PLAYER:-}
    healthcheck:
      test: [CMD, python, -c, "import sys, urllib.request as web; web.build_opener(web.ProxyHandler({})).open(sys.argv[1])", "http://127.0.0.1:8000/readyz"]
      interval: 10s
      timeout: 6s
      start_period: 30s
    depends_on:
      postgres:
        condition: service_healthy
      valkey:
        condition: service_started
    stop_grace_period: 35s

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: solitaire
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
    volumes:
      - games:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the image's first start briefly serves on the local socket alone.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, solitaire]
      interval: 3s
      retries: 20

  valkey:
    image: valkey/valkey:8
    restart: unless-stopped
    command: [valkey-server, --save, "", --maxmemory, 64mb, --maxmemory-policy, volatile-ttl]
    healthcheck:
      test: [CMD, valkey-cli, ping]
      interval: 10s

volumes:
  games:
