# A server with PostgreSQL and HTTPS. hosting.md says how to start it.
name: polyfall

services:
  server:
    build:
      context: .
      dockerfile: Containerfile
    command:
      - serve
      - --listen=0.0.0.0:7654
      - --data=/data
      - --database=postgres://polyfall@database/polyfall
      # The port is not published, so only the other containers can connect.
      - --trusted-proxy=10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
      - --no-announce
    environment:
      PGPASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - server:/data
    depends_on:
      database:
        condition: service_healthy
    restart: unless-stopped

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: polyfall
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # By TCP, because the socket also answers while the database is still being created.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=polyfall]
      interval: 2s
      retries: 30
    restart: unless-stopped

  proxy:
    image: caddy:2
    environment:
      DOMAIN: ${DOMAIN:?set it in .env}
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro,z
      - certificates:/data
    restart: unless-stopped

volumes:
  server:
  database:
  certificates:
