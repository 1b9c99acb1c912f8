# The jar is the same for every processor, so it is built on the builder's own.
FROM --platform=$BUILDPLATFORM eclipse-temurin:17-jdk-noble AS build
WORKDIR /build
COPY mvnw pom.xml ./
COPY .mvn .mvn
COPY config config
COPY src/main src/main
RUN --mount=type=cache,target=/root/.m2 \
    ./mvnw --batch-mode --no-transfer-progress -Dquick -Dmaven.test.skip package

FROM eclipse-temurin:17-jre-noble
RUN useradd --uid 10001 --no-create-home --shell /usr/sbin/nologin bot \
    && install --directory --owner bot --group bot /data
WORKDIR /app
COPY config config
COPY --from=build /build/target/order-and-chaos.jar .
# An archive of classes speeds up the start, and fits only the Java that wrote it.
RUN java @config/jvm.options -XX:ArchiveClassesAtExit=order-and-chaos.jsa -cp order-and-chaos.jar orderandchaos.cli.Rehearsal

USER 10001
VOLUME /data
ENV OAC_DATABASE=/data/order-and-chaos.db \
    OAC_HTTP_PORT=8080

# Bash can speak this much HTTP, so the check needs neither curl nor a second JVM.
HEALTHCHECK --interval=30s --timeout=5s --start-period=60s \
    CMD ["bash", "-c", "exec 3<>/dev/tcp/127.0.0.1/$OAC_HTTP_PORT && printf 'GET /healthz HTTP/1.0\\r\\n\\r\\n' >&3 && grep -q '^HTTP/1.1 200' <&3"]

# The shell splits JAVA_OPTS into words, then gives way to Java, which so receives SIGTERM itself.
ENTRYPOINT ["sh", "-fc", "exec java @config/jvm.options -XX:SharedArchiveFile=order-and-chaos.jsa $JAVA_OPTS -jar order-and-chaos.jar \"$@\"", "order-and-chaos"]
