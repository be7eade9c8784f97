FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp

FROM node:22-bookworm-slim
COPY --from=build /tmp/feverline-*.tgz /tmp/
RUN npm install --global /tmp/feverline-*.tgz \
  && npm cache clean --force \
  && mkdir /data \
  && chown node:node /data
USER node
# Without DATABASE_URL, the embedded database and its backups are in /data.
WORKDIR /
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --start-period=60s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:8000/healthz').then((r) => process.exit(r.ok ? 0 : 1))"]
CMD ["feverline", "serve", "--host", "0.0.0.0"]
