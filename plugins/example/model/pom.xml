<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>parcels</groupId>
    <artifactId>parcels</artifactId>
    <version>1.0</version>
  </parent>
  <artifactId>model</artifactId>
</project>
