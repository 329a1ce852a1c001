# `docker compose up -d` is one node on SQLite, and `--profile live` adds Litestream, which copies it to a bucket.
# `docker compose --profile cluster up -d proxy` is two nodes on PostgreSQL, behind TLS. See docs/hosting/scaling.md.

x-bucket: &bucket
  S3_ENDPOINT: ${S3_ENDPOINT:-}
  S3_REGION: ${S3_REGION:-}
  S3_BUCKET: ${S3_BUCKET:-}
  S3_ACCESS_KEY_ID: ${S3_ACCESS_KEY_ID:-}
  S3_SECRET_ACCESS_KEY: ${S3_SECRET_ACCESS_KEY:-}

x-environment: &environment
  <<: *bucket
  DEMITASSE_MODE: ${DEMITASSE_MODE:-}
  DEMO_PASSWORD: ${DEMO_PASSWORD:-}
  SECRET_KEY: ${SECRET_KEY:-}
  METRICS_KEY: ${METRICS_KEY:-}

# Left to itself, Docker keeps a container's log until the disk is full.
x-service: &service
  restart: unless-stopped
  logging:
    driver: json-file
    options: { max-size: 20m, max-file: "5" }

x-server: &server
  <<: *service
  build: .
  stop_grace_period: 30s

x-node: &node
  <<: *server
  profiles: [cluster]
  networks: [cluster]
  depends_on:
    postgres: { condition: service_healthy }
    mail: { condition: service_started }
  environment:
    <<: *environment
    PUBLIC_URL: https://${DOMAIN:-localhost}
    DATABASE_URL: postgres://demitasse:${POSTGRES_PASSWORD:-}@postgres/demitasse
    # IPv6 and IPv4, since the proxy may call by either.
    HOST: "::"
    TRUST_PROXY: 172.30.7.250,fd6b:c0ff:ee00:7::250
  # Shared, so that both see the backups and a generated key.
  volumes:
    - cluster-data:/data

services:
  app:
    <<: *server
    ports:
      - "127.0.0.1:3000:3000"
    environment:
      <<: *environment
      PUBLIC_URL: ${PUBLIC_URL:-http://localhost:3000}
      DATABASE_URL: ${DATABASE_URL:-}
      # A proxy on the host arrives from the network's gateway.
      TRUST_PROXY: ${TRUST_PROXY:-172.30.8.1}
    # So that Litestream is stopped last, and copies the last order.
    depends_on:
      litestream: { condition: service_started, required: false }
    volumes:
      - data:/data

  litestream:
    <<: *service
    image: litestream/litestream:0.5.17
    profiles: [live]
    command: replicate
    # The `node` user of the app's image, which owns the database.
    user: "1000:1000"
    stop_grace_period: 40s
    environment:
      <<: *bucket
      DATA_DIR: /data
    volumes:
      - ./deploy/litestream.yml:/etc/litestream.yml:ro
      - data:/data

  node1: *node
  node2: *node

  postgres:
    <<: *service
    image: postgres:15
    profiles: [cluster]
    networks: [cluster]
    environment:
      POSTGRES_USER: demitasse
      # The image refuses to start without one.
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, demitasse]
      interval: 5s
    volumes:
      - postgres:/var/lib/postgresql/data

  proxy:
    <<: *service
    image: caddy:2
    profiles: [cluster]
    networks:
      cluster:
        ipv4_address: 172.30.7.250
        ipv6_address: fd6b:c0ff:ee00:7::250
    depends_on: [node1, node2]
    ports: ["80:80", "443:443"]
    environment:
      DOMAIN: ${DOMAIN:-localhost}
      NODES: node1:3000 node2:3000
      HEALTH_URI: /healthz
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

  # Catches what is sent to mail:1025, and shows it at http://localhost:8025.
  mail:
    <<: *service
    image: axllent/mailpit
    profiles: [cluster]
    networks: [cluster]
    ports:
      - "127.0.0.1:8025:8025"

networks:
  default:
    ipam:
      config:
        - { subnet: 172.30.8.0/24, gateway: 172.30.8.1 }
  cluster:
    # Without it, Docker relays IPv6 customers from the gateway's address, and they share one rate limit.
    enable_ipv6: true
    ipam:
      config:
        - { subnet: 172.30.7.0/24, gateway: 172.30.7.1 }
        - subnet: fd6b:c0ff:ee00:7::/64

volumes:
  data:
  cluster-data:
  postgres:
  certificates:
