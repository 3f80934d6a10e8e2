FROM python:3.13-slim AS build
WORKDIR /src
COPY pyproject.toml constraints.txt README.md ./
COPY assets assets
COPY engine engine
COPY bot bot
RUN python -m venv /opt/holdem && /opt/holdem/bin/pip install --no-cache-dir -c constraints.txt .

FROM python:3.13-slim
RUN useradd --uid 10001 --no-create-home holdem && install -d -o holdem -m 700 /data
COPY --from=build /opt/holdem /opt/holdem
ENV PATH=/opt/holdem/bin:$PATH HOLDEM_DB=/data/holdem.db
# On the container's own loopback, so only the health check can reach it.
ENV HOLDEM_METRICS=127.0.0.1:9108
USER holdem
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=15s --start-period=60s CMD ["python", "-m", "bot.healthcheck"]
# With no shell in between, SIGTERM reaches the bot.
ENTRYPOINT ["holdem"]
CMD ["run"]
