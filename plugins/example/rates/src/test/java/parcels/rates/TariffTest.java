package parcels.rates;

import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import org.junit.Test;
import parcels.model.Parcel;

public class TariffTest {
    @Test
    public void refusesHeavyParcels() {
        assertTrue(Tariff.accepts(new Parcel("CH", 30_000)));
        assertFalse(Tariff.accepts(new Parcel("CH", 30_001)));
    }
}
