FROM node:24-slim AS build
WORKDIR /src
COPY LICENSE package.json pnpm-lock.yaml pnpm-workspace.yaml tsconfig.base.json ./
COPY scripts scripts
COPY packages packages
COPY apps apps
RUN npm run build
# The server is bundled, but for libsql, which is native and is copied with what it needs.
RUN mkdir -p out/bin empty \
  && cp -R LICENSE package.json apps/server/dist out/ \
  && cp -RL "$(dirname "$(realpath node_modules/libsql)")" out/node_modules \
  && ln -s ../dist/main.js out/bin/tenk

FROM node:24-slim
# `container` keeps the server from offering the container's own address to players.
ENV NODE_ENV=production PORT=3000 DATA_DIR=/data PATH=/app/bin:$PATH container=oci
WORKDIR /app
COPY --from=build /src/out ./
COPY --from=build --chown=node:node /src/empty /data
COPY --from=build --chown=node:node /src/empty /backups
USER node
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=5s --start-period=20s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then((it) => process.exit(it.ok ? 0 : 1))"]
CMD ["tenk"]
