package parcels.app

import org.junit.Assert.assertEquals
import org.junit.Test
import parcels.model.Parcel

class LabelsTest {
    @Test
    fun showsEachQuote() {
        assertEquals("800 cents to CH", label(Parcel("CH", 1500)))
        assertEquals("5 g too heavy", label(Parcel("FR", 30_005)))
    }
}
