<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>parcels</groupId>
    <artifactId>parcels</artifactId>
    <version>1.0</version>
  </parent>
  <artifactId>rates</artifactId>

  <dependencies>
    <dependency>
      <groupId>parcels</groupId>
      <artifactId>model</artifactId>
      <version>1.0</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.rustlang</groupId>
        <artifactId>ironjar-maven-plugin</artifactId>
        <version>0.1.0</version>
        <configuration>
          <bind>parcels.model.*,parcels.rates.Tariff</bind>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>compile</goal>
              <goal>test</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
