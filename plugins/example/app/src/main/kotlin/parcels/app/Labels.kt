package parcels.app

import parcels.model.Parcel
import parcels.rates.Quote
import parcels.rates.quote

fun label(parcel: Parcel): String =
    when (val answer = quote(parcel)) {
        is Quote.Price -> "${answer.cents} cents to ${parcel.country}"
        is Quote.TooHeavy -> "${answer.gramsOver} g too heavy"
    }
