package com.example.checkout;

import com.example.checkout.pricing.Order;
import com.example.checkout.pricing.Pricer;
import com.example.checkout.pricing.PricingErrorException;
import com.example.checkout.pricing.Quote;
import jakarta.validation.Valid;
import java.time.Clock;
import org.springframework.http.HttpStatus;
import org.springframework.http.ProblemDetail;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
class QuoteController {
    private final Pricer pricer;
    private final Clock clock;

    QuoteController(Pricer pricer, Clock clock) {
        this.pricer = pricer;
        this.clock = clock;
    }

    @PostMapping("/quotes")
    Quote quote(@Valid @RequestBody Order order) {
        return pricer.quote(order, clock.instant());
    }

    @ExceptionHandler
    ProblemDetail unknown(PricingErrorException.UnknownProduct refusal) {
        ProblemDetail problem = ProblemDetail.forStatusAndDetail(HttpStatus.NOT_FOUND, refusal.getMessage());
        problem.setProperty("product", refusal.getError().product);
        return problem;
    }

    @ExceptionHandler
    ProblemDetail refused(PricingErrorException refusal) {
        return ProblemDetail.forStatusAndDetail(HttpStatus.UNPROCESSABLE_CONTENT, refusal.getMessage());
    }
}
