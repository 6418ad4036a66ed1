import common.types.Currency;
import common.types.Money;
import common.types.RefusalException;
import common.types.Wallet;
import java.util.function.LongFunction;
import java.util.function.ObjLongConsumer;

/** Two JARs have the classes of one crate, and the first on the class path serves both. */
public final class TwoJarsTest {
    public static void valuesPassBetweenThem() {
        Money money = new Money(1, new Currency.Other("XTS"));
        Check.equal(new Money(4, money.currency), ecosystem.uses.Uses.doubled(idioms.uses.Uses.doubled(money)));
    }

    public static void anObjectStaysWithItsJar() {
        check(idioms.uses.Uses::wallet, idioms.uses.Uses::pay, ecosystem.uses.Uses::pay);
        check(ecosystem.uses.Uses::wallet, ecosystem.uses.Uses::pay, idioms.uses.Uses::pay);
    }

    private static void check(LongFunction<Wallet> make, ObjLongConsumer<Wallet> own, ObjLongConsumer<Wallet> other) {
        Wallet wallet = make.apply(5);
        Check.equal(
                2L,
                Check.throwing(RefusalException.Poor.class, () -> own.accept(wallet, 7))
                        .getError()
                        .lacking);
        String message = Check.throwing(IllegalArgumentException.class, () -> other.accept(wallet, 1))
                .getMessage();
        Check.that(message.matches("(?=.*idioms-\\w+\\.jar)(?=.*ecosystem-\\w+\\.jar).*"));
        wallet.close();
        Check.throwing(IllegalStateException.class, () -> own.accept(wallet, 1));
    }
}
