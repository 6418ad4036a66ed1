package com.example.checkout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.eq;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import com.example.checkout.pricing.Line;
import com.example.checkout.pricing.Order;
import com.example.checkout.pricing.Pricer;
import com.example.checkout.pricing.Quote;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.springframework.aop.MethodBeforeAdvice;
import org.springframework.aop.framework.ProxyFactory;

/** An open class stands in for itself, as a Java one does. */
class MocksAndProxiesTest {
    private final Order order = new Order(UUID.randomUUID(), List.of(new Line("cup", 2)));

    @Test
    void mockitoMocksIt() {
        Pricer pricer = mock();
        Quote free = new Quote(order.id(), BigDecimal.ZERO, Instant.MAX, "free");
        when(pricer.quote(eq(order), any())).thenReturn(free);
        assertThat(new QuoteController(pricer, Clock.systemUTC()).quote(order)).isSameAs(free);
    }

    @Test
    void springProxiesIt() {
        List<String> calls = new ArrayList<>();
        ProxyFactory factory = new ProxyFactory(new Checkout().pricer());
        factory.setProxyTargetClass(true);
        factory.addAdvice((MethodBeforeAdvice) (method, arguments, target) -> calls.add(method.getName()));
        try (Pricer proxy = (Pricer) factory.getProxy()) {
            assertThat(proxy.quote(order, Instant.EPOCH).total).isEqualTo("24.00");
        }
        assertThat(calls).containsExactly("quote", "close");
    }
}
