# This image has never been built: see docs/tried.md.

FROM swift:6.3-bookworm AS build
RUN apt-get update && apt-get install --yes --no-install-recommends make
WORKDIR /source
COPY . .
RUN make package

FROM debian:bookworm-slim
RUN --mount=from=build,source=/source/dist,target=/packages \
    apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends /packages/*.deb \
    && rm -rf /var/lib/apt/lists/*
USER colletta
ENV COLLETTA_DATA=/var/lib/colletta COLLETTA_HOST=0.0.0.0
# A proxy on the host, or in another container, calls from one of Docker's own networks.
ENV COLLETTA_TRUSTED_PROXIES=172.16.0.0/12
VOLUME /var/lib/colletta
EXPOSE 8080
ENTRYPOINT ["colletta"]
CMD ["serve"]
