<?xml version="1.0" encoding="UTF-8"?>
<configuration>
  <!-- Tests print only warnings, and can still listen to the rest with an appender of their own. -->
  <appender name="stderr" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <filter class="ch.qos.logback.classic.filter.ThresholdFilter">
      <level>WARN</level>
    </filter>
    <encoder>
      <pattern>%-5level %logger{0}: %msg%n</pattern>
    </encoder>
  </appender>

  <logger name="orderandchaos" level="INFO"/>
  <logger name="org.flywaydb" level="OFF"/>

  <root level="WARN">
    <appender-ref ref="stderr"/>
  </root>
</configuration>
