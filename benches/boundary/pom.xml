<?xml version="1.0" encoding="UTF-8"?>
<!-- Only lists the JARs that `cargo xtask boundary` fetches. Maven builds nothing here. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>ironjar</groupId>
  <artifactId>boundary</artifactId>
  <version>0</version>
  <packaging>pom</packaging>

  <dependencies>
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-generator-annprocess</artifactId>
      <version>1.37</version>
    </dependency>
  </dependencies>
</project>
