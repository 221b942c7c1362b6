# The full image has the compiler that better-sqlite3 needs where no prebuilt binary fits.
FROM node:22-bookworm AS build
WORKDIR /app
COPY . .
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
COPY --from=build /app/package.json /app/
COPY --from=build /app/node_modules /app/node_modules
COPY --from=build /app/migrations /app/migrations
COPY --from=build /app/dist /app/dist

# .env and data/ live in the working folder, so this one volume holds all that is yours.
RUN install -d -o node -g node -m 700 /spiritbinder
VOLUME /spiritbinder
WORKDIR /spiritbinder
USER node
ENTRYPOINT ["node", "/app/dist/src/cli.js"]
CMD ["serve"]
