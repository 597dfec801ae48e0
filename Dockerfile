FROM python:3.11-slim AS build
RUN apt-get update && apt-get install --yes --no-install-recommends gcc libc6-dev
WORKDIR /source
COPY . .
RUN python -m venv /opt/solitaire \
    && /opt/solitaire/bin/pip install --no-cache-dir --constraint constraints.txt . \
    && /opt/solitaire/bin/python -I -c "from service.games import VARIANTS; assert all(game.solver_is_compiled for game in VARIANTS.values())"

FROM python:3.11-slim
RUN useradd --uid 10001 --no-create-home solitaire && install --directory --owner solitaire /data
COPY --from=build /opt/solitaire /opt/solitaire
ENV PATH=/opt/solitaire/bin:$PATH
USER 10001
# Without SOLITAIRE_DATABASE_URL, the SQLite file goes here.
WORKDIR /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=6s --start-period=30s \
    CMD ["python", "-c", "import sys, urllib.request as web; web.build_opener(web.ProxyHandler({})).open(sys.argv[1])", "http://127.0.0.1:8000/readyz"]
CMD ["solitaire", "serve", "--host", "0.0.0.0", "--port", "8000"]
