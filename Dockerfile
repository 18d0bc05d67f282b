FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv --without-pip /opt/majlis \
    && pip --python /opt/majlis/bin/python install --no-cache-dir --constraint constraints.txt .

FROM python:3.13-slim
RUN useradd --uid 10001 --home-dir /data --no-create-home --shell /usr/sbin/nologin majlis \
    && install --directory --owner majlis --group majlis --mode 700 /data
COPY --from=build /opt/majlis /opt/majlis
ENV PATH=/opt/majlis/bin:$PATH \
    MAJLIS_DB=/data/majlis.db \
    MAJLIS_METRICS_PORT=9464
USER 10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=5s --start-period=60s --retries=3 \
    CMD ["python", "-c", "import http.client, os, sys; port = http.client.HTTPConnection('127.0.0.1', int(os.environ['MAJLIS_METRICS_PORT'])); port.request('GET', '/health'); sys.exit(port.getresponse().status != 200)"]
CMD ["majlis", "run"]
