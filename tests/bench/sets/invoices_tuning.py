"""Model-written tuning set: 10 fictional invoices in ./invoices/ and their right values in ./truth.json."""

from invoice_files import Invoice, Mail, save_set

INVOICES = [
    Invoice(
        file="scan_a.pdf",
        language="en-GB",
        supplier=("Hobbleston Flour Mills Ltd", "hobbleston"),
        number="HM88104",
        date=("12 February 2026", "2026-02-12"),
        total=("£1,126.96", 1126.96),
        layout="""
            @ <0 <36 <70
            * Deliver to | Charge to | Supplied by
            The Bakehouse | Pennyfold Bakery Ltd | {supplier}
            2 Kiln Yard, Frome | 6 Market Place, Frome | Weir Lane, Devizes

            @ <0 >100
            # Invoice {number} | {date}

            Order W-5521, taken 6 February 2026 and delivered 10 February 2026. Account PEN17.

            @ <0 <10 >70 >84 >100
            * Units | Product | VAT | Price | Line total
            ---
            40 | Strong white, 16 kg | 0% | 17.80 | 712.00
            15 | Dark rye, 16 kg | 0% | 23.00 | 345.00
            2 | Ingredient bin | 20% | 29.15 | 58.30
            ---
            | Goods | | | £1,115.30
            | VAT | | | £11.66
            * | Total payable | | | {total}

            ~ Pay by 14 March 2026. VAT no. GB 720 5541 09.
        """,
    ),
    Invoice(
        file="file (3).pdf",
        language="en-US",
        supplier=("Cindervale Packaging Co.", "cindervale"),
        number="0091-4476",
        date=("03/24/2026", "2026-03-24"),
        total=("$2,046.00", 2046.00),
        layout="""
            @ <0 <52 >100
            * REMITTANCE SLIP | Customer # | 0044-1209
            Pennyfold Bakery Ltd | Pay by | 04/23/2026
            71 Dock St, Portland, ME 04101 | Amount due | {total}
            ~ Detach and return with your check
            ---

            @ <0 >100
            # {supplier} | Original Invoice
            1200 Carton Drive, Dayton, OH 45404 | Inv. # {number}
            EIN 00-7731902 | Inv. date {date}

            @ <0 >55 >70 >100
            * Item | Ordered | Shipped | Extension
            Cake box 10 in, case | 30 | 30 | 1,260.00
            Printed bread bag, case | 12 | 10 | 640.00
            ---
            Merchandise | | | 1,900.00
            Freight, shipped 03/20/2026 | | | 146.00
            Tax (resale exempt) | | | 0.00
            * Total | | | {total}
        """,
    ),
    Invoice(
        file="anlage.pdf",
        language="de",
        supplier=("Ofenbau Riedlmoser KG", "riedlmoser"),
        number="AR260077",
        date=("19. Januar 2026", "2026-01-19"),
        total=("1.582,70 EUR", 1582.70),
        layout="""
            @ <0 <55
            # Servicerechnung | {supplier}
            Pennyfold Bakery Ltd | Schamottweg 3, 83022 Rosenheim
            Marktgasse 8 | Datum: {date}
            79098 Freiburg | Rechnungs-Nr.: {number}
            Kd.-Nr. 55018 | Serviceauftrag: SA260031

            Wartung Etagenofen, Seriennummer 7741-208, Leistungstag 14. Januar 2026

            @ <0 >100
            Wartungspauschale | 690,00 EUR
            Türdichtung, 4 Stück zu 85,00 | 340,00 EUR
            Fahrtkosten | 300,00 EUR

            @ >30 >62 >100
            ---
            * Netto | MwSt. 19 % | Zu zahlen
            1.330,00 EUR | 252,70 EUR | {total}

            ~ Fällig am 2. Februar 2026. USt-IdNr. DE190447215
        """,
    ),
    Invoice(
        file="latest.docx",
        language="en-GB",
        supplier=("Tamsin Elverdene Bookkeeping", "elverdene"),
        number="TE-143",
        date=("2nd June 2026", "2026-06-02"),
        total=("£498.00", 498.00),
        layout="""
            # Fee note for May
            For the attention of Owen Pryce, Pennyfold Bakery Ltd, 6 Market Place, Frome

            @ <0 <25 >100
            * When | What | Fee
            8th May 2026 | Bank reconciliation | £140.00
            15th May 2026 | VAT return (refund of £2,306.18 claimed) | £165.00
            28th May 2026 | Payroll for 11 staff | £110.00

            Fees of £415.00 plus VAT of £83.00 make a total of {total}, payable by 16th June 2026.

            @ <0 <33 <66
            * Issued by | Invoice no | Issue date
            {supplier} | {number} | {date}

            ~ 3 Orchard Close, Bruton BA10 0AE. VAT 381 2290 65. Client code PB-02.
        """,
    ),
    Invoice(
        file="documento.docx",
        language="es",
        supplier=("Aceites Torrebruna S.L.U.", "torrebruna"),
        number="FV/1308",
        date=("8 de abril de 2026", "2026-04-08"),
        total=("1.372,80 euros", 1372.80),
        layout="""
            @ >100
            * {supplier}
            Camino de la Almazara 5, 23400 Úbeda
            NIF B23610947

            Señores de Pennyfold Bakery Ltd (cliente 4300218)
            Calle Hornos 9, 29005 Málaga

            En Úbeda, a {date}
            Les facturamos la mercancía del pedido PV/1251, servida el 31 de marzo de 2026.

            @ <0 <50
            * Factura | {number}
            Aceite virgen extra, 30 garrafas | 1.080,00 euros
            Aceite de oliva suave, 8 garrafas | 240,00 euros
            Suma | 1.320,00 euros
            IVA al 4 % | 52,80 euros
            * Importe total | {total}

            El recibo se cargará en su cuenta el 8 de mayo de 2026.
        """,
    ),
    Invoice(
        file="portal.html",
        language="en-US",
        supplier=("Juniperro Point of Sale Inc.", "juniperro"),
        number="JP-00731-26",
        date=("May 5, 2026", "2026-05-05"),
        total=("$288.02", 288.02),
        layout="""
            ~ Dashboard / Pennyfold Bakery Ltd / Documents

            @ <0 <25 <50 <75
            * Status | Paid on | Billing date | Invoice
            Paid | May 7, 2026 | {date} | {number}

            # Charges for merchant 00418-22
            Card sales handled in April: $38,420.75

            @ <0 >100
            Register software, 2 stations | $178.00
            Loyalty add-on | $45.00
            Terminal rental | $50.00
            Pre-tax amount | $273.00
            State tax, 5.5% | $15.02
            * Total billed | {total}
            Remaining balance | $0.00

            Your plan renews on June 5, 2026.
            ~ Seller: {supplier}, 45 Ledger Way, Austin, TX 78701
        """,
    ),
    Invoice(
        file="afdruk.html",
        language="nl",
        supplier=("Wasserij Duinroos B.V.", "duinroos"),
        number="2026/3391",
        date=("31 maart 2026", "2026-03-31"),
        total=("€ 376,31", 376.31),
        layout="""
            # Verzamelfactuur

            @ <0 <20 <55 <75
            Afzender | {supplier} | Nummer | {number}
            Adres | Bleekveld 16, Haarlem | Datum | {date}
            Klant | Pennyfold Bakery Ltd | Relatiecode | 2021/0458
            Adres | Korenstraat 2, Leiden | Uiterlijk betalen | 14 april 2026

            @ <0 >70 >100
            * Artikel | Stuks | Excl. btw
            Bakkersjassen | 64 | € 176,00
            Schorten | 90 | € 99,00
            Theedoeken | 120 | € 36,00

            Bedrag zonder btw € 311,00, btw (21%) € 65,31.
            * Factuurbedrag {total}
            ~ Laatste levering: 27 maart 2026. Btw-nummer NL807713552B01.
        """,
    ),
    Invoice(
        file="out.txt",
        language="en-GB",
        supplier=("Skelbrook Waste Recycling", "skelbrook"),
        number="W0062951",
        date=("30-APR-2026", "2026-04-30"),
        total=("GBP 259.20", 259.20),
        layout="""
            *** INVOICE *** PAGE 1 OF 1

            @ <0 <50
            ACCOUNT...: W0001877 | INVOICE...: {number}
            PERIOD END: 26-APR-2026 | DATE......: {date}
            PENNYFOLD BAKERY LTD | DUE.......: 30-MAY-2026

            @ <0 <20 >75 >100
            07-APR-2026 | Food waste, 240 l | Ticket 77104 | 58.00
            14-APR-2026 | Cardboard, 1100 l | Ticket 77562 | 42.00
            21-APR-2026 | Food waste, 2 x 240 l | Ticket 78019 | 116.00
            ---

            NET 216.00 / VAT 43.20 / TOTAL DUE {total}

            Send remittances to {supplier}, Quarry Road,
            Radstock BA3 3NE. Carrier licence CB-204418. VAT GB 612 8803 47.
        """,
    ),
    Invoice(
        file="mail_12.eml",
        language="en-US",
        supplier=("Marlowick Refrigeration LLC", "marlowick"),
        number="S-4059",
        date=("July 14, 2026", "2026-07-14"),
        total=("$836.88", 836.88),
        mail=Mail(
            sender="Service Desk <desk@marlowick.example>",
            to="owen@pennyfold.example",
            sent="Wed, 15 Jul 2026 07:45:00 -0400",
            subject="Re: walk-in cooler",
        ),
        layout="""
            Owen,

            Glad the cooler is holding. Below is invoice {number}, dated {date},
            for work order W-3982 at Pennyfold Bakery Ltd.

            Evaporator fan motor: $325.00
            Labor, 4 hours: $494.00
            Tax on parts: $17.88
            Amount due by August 13, 2026: {total}

            Rita Kowal
            {supplier}, 14 Icehouse Rd, Saco, ME 04072

            On July 10, 2026, Owen Pryce wrote:
            > All good since the repair. You estimated $900.00, so please send
            > the bill when you have the final figure.
        """,
    ),
    Invoice(
        file="envoi.eml",
        language="fr",
        supplier=("Beurrerie Kerlouarn", "kerlouarn"),
        number="V260914",
        date=("27.05.2026", "2026-05-27"),
        total=("1 650,02 €", 1650.02),
        mail=Mail(
            sender="Comptabilité <compta@kerlouarn.example>",
            to="owen@pennyfold.example",
            sent="Thu, 28 May 2026 10:10:00 +0200",
            subject="Votre document",
            carries="document.pdf",
            note="Bonjour,\n\nVeuillez trouver notre facture ci-jointe.\n\nLe service comptable\n",
        ),
        layout="""
            @ <0 >100
            * Adresse de facturation | FACTURE
            Pennyfold Bakery Ltd | Référence : {number}
            12 rue du Four, 35000 Rennes | Établie le : {date}
            Code client 411PEN | Expédiée le : 25.05.2026

            @ <0 <14 >70 >100
            * Lot | Produit | Poids | HT
            ---
            L26139 | Beurre de tourage | 120 kg | 1 176,00 €
            L26141 | Beurre demi-sel | 40 kg | 388,00 €

            @ <0 <55 >100
            Commande C260877 | Base HT | 1 564,00 €
            Paiement au 26.06.2026 | TVA 5,5 % | 86,02 €
            * | Montant TTC | {total}

            ~ {supplier}, route des Prés, 29270 Carhaix. TVA FR62398104275
        """,
    ),
]

if __name__ == "__main__":
    save_set(INVOICES)
