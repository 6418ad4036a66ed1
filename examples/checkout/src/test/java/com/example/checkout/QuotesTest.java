package com.example.checkout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.when;

import java.time.Clock;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.boot.webmvc.test.autoconfigure.AutoConfigureMockMvc;
import org.springframework.http.MediaType;
import org.springframework.test.context.bean.override.mockito.MockitoBean;
import org.springframework.test.web.servlet.assertj.MockMvcTester;
import org.springframework.test.web.servlet.assertj.MvcTestResult;

/** The whole service, with Rust's pricing. */
@SpringBootTest
@AutoConfigureMockMvc
@ExtendWith(OutputCaptureExtension.class)
class QuotesTest {
    private static final String ID = "00000000-0000-0001-0000-000000000002";

    @Autowired
    private MockMvcTester service;

    @MockitoBean
    private Clock clock;

    private MvcTestResult post(String product, int quantity, String coupon) {
        when(clock.instant()).thenReturn(Instant.parse("2026-01-31T23:50:00.000000001Z"));
        String order = """
                {"id": "%s", "lines": [{"product": "%s", "quantity": %d}], "coupon": "%s"}""";
        return service.post()
                .uri("/quotes")
                .contentType(MediaType.APPLICATION_JSON)
                .content(order.formatted(ID, product, quantity, coupon))
                .exchange();
    }

    @Test
    void quotesAndLogs(CapturedOutput log) {
        assertThat(post("tea", 4, "10")).hasStatusOk().bodyJson().isStrictlyEqualTo("""
                        {"orderId": "%s", "total": 16.20, "validUntil": "2026-02-01T00:05:00.000000001Z",
                         "eTag": "00000000000000010000000000000002-16.20"}""".formatted(ID));
        assertThat(log).containsPattern("INFO .* checkout_pricing +: quoted order=" + ID + " total=16.20");
    }

    @Test
    void validatesBeforeRustRuns() {
        assertThat(post("tea", 0, "10")).hasStatus(400);
        assertThat(post(" ", 1, "10")).hasStatus(400);
    }

    @Test
    void catchesOneVariant() {
        assertThat(post("jam", 1, "10"))
                .hasStatus(404)
                .bodyJson()
                .extractingPath("product")
                .isEqualTo("jam");
        assertThat(post("tea", 1, "ten")).hasStatus(422);
        assertThat(post("tea", 1, "101")).hasStatus(422);
    }
}
