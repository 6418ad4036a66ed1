package parcels.rates;

import static org.junit.Assert.assertEquals;

import org.junit.Test;
import parcels.model.Parcel;

public class RatesTest {
    @Test
    public void roundsUpToKilograms() {
        assertEquals(500, ((Quote.Price) Rates.quote(new Parcel("FR", 1001))).getCents());
    }
}
