<?xml version="1.0" encoding="UTF-8"?>
<configuration>
  <appender name="stderr" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder class="ch.qos.logback.core.encoder.LayoutWrappingEncoder">
      <charset>UTF-8</charset>
      <layout class="orderandchaos.app.LogLayout">
        <pattern>%d{yyyy-MM-dd'T'HH:mm:ss.SSSXXX} %-5level %logger{0}: %msg%n</pattern>
      </layout>
    </encoder>
  </appender>

  <!-- The log-level setting moves only this logger: at their finest levels, libraries log whole requests. -->
  <logger name="orderandchaos" level="INFO"/>
  <!-- Whatever stops Flyway or SQLite's loader comes back as an exception, which is reported once. -->
  <logger name="org.flywaydb" level="OFF"/>
  <logger name="org.sqlite.SQLiteJDBCLoader" level="OFF"/>

  <root level="WARN">
    <appender-ref ref="stderr"/>
  </root>
</configuration>
