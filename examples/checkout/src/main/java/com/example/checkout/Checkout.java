package com.example.checkout;

import com.example.checkout.pricing.Pricer;
import java.math.BigDecimal;
import java.time.Clock;
import java.util.Map;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;

@SpringBootApplication
public class Checkout {
    public static void main(String[] arguments) {
        SpringApplication.run(Checkout.class, arguments);
    }

    /** Spring closes it, which frees Rust's state. */
    @Bean
    Pricer pricer() {
        return new Pricer(Map.of("tea", new BigDecimal("4.50"), "cup", new BigDecimal("12.00")));
    }

    @Bean
    Clock clock() {
        return Clock.systemUTC();
    }
}
