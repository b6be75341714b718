"""Model-written test set: 30 fictional invoices in ./invoices/ and their right values in ./truth.json."""

from invoice_files import Invoice, Mail, save_set

INVOICES = [
    Invoice(
        file="Document_0412.pdf",
        language="en-GB",
        supplier=("Thrushgill Timber & Board Ltd", "thrushgill"),
        number="SI-304718",
        date=("17/02/2026", "2026-02-17"),
        total=("2,329.68", 2329.68),
        layout="""
            @ <0 >100
            # {supplier} | SALES INVOICE
            ~ Sawmill Sidings, Canal Road, Skipton BD23 1RT | Page 1 of 1
            ~ accounts.timber@example.com

            @ <0 <50
            * Invoice to | Deliver to
            Larchmere Joinery Ltd | Plot 7, Beckside Meadows
            Unit 4, Tannery Court | c/o Oxenrigg Homes site office
            Otley LS21 3HX | Ilkley LS29 8QD

            @ <0 <18 <38 <58 <80
            * Account | Your order | Delivery note | Invoice no. | Tax point
            LAR004 | PO-2291 | DN-771052 | {number} | {date}

            @ <0 <14 >68 >83 >100
            * Code | Description | Qty | Price | Net
            ---
            OK2715 | European oak PAR 27 x 150, per m | 36 | 18.40 | 662.40
            TU5010 | Tulipwood sawn 50 x 100, per m | 24 | 9.75 | 234.00
            BP18 | Birch plywood 18 mm | 6 | 96.50 | 579.00
            MR18 | Moisture resistant MDF 18 mm | 10 | 31.20 | 312.00
            RW2550 | Redwood batten 25 x 50, per m | 90 | 1.10 | 99.00
            PV05 | PVA adhesive D3, 5 litres | 1 | 20.00 | 20.00
            CARR | Carriage | 1 | 35.00 | 35.00
            ---

            @ <0 <62 >100
            Terms: end of month following | Total net | 1,941.40
            Payment due 31/03/2026 | VAT at 20% | 388.28
            * | Invoice total GBP | {total}

            ~ Goods remain our property until paid for in full. Report shortages within three working days.
            ~ Registered in England no. 04471902. VAT registration GB 604 1187 35.
        """,
    ),
    Invoice(
        file="download (7).pdf",
        language="en-US",
        supplier=("Bluestem Ridge Refrigeration, Inc.", "bluestem"),
        number="58213",
        date=("4/16/2026", "2026-04-16"),
        total=("$795.25", 795.25),
        layout="""
            @ <0 >100
            * {supplier} | INVOICE
            3310 Foundry Avenue
            Wichita, KS 67211
            (316) 555-0142

            @ <0 <62 >100
            * BILL TO | |
            Copper Kettle Diner LLC | INVOICE # | {number}
            88 Depot Street | DATE | {date}
            Newton, KS 67114 | DUE DATE | 5/16/2026
            | TERMS | Net 30

            @ <0 <30 <60
            * WORK ORDER | SERVICE DATE | EQUIPMENT
            61877 | 4/13/2026 | Walk-in cooler, S/N 2207419

            @ <0 >66 >82 >100
            * ACTIVITY | QTY | RATE | AMOUNT
            ---
            Service call and diagnosis | 1 | 95.00 | 95.00
            Technician labor, hours | 2.5 | 118.00 | 295.00
            Evaporator fan motor (taxable) | 1 | 214.50 | 214.50
            Refrigerant R-448A, lb (taxable) | 4 | 40.62 | 162.48
            ---

            @ <0 <62 >100
            Box held 36°F at departure. | SUBTOTAL | 766.98
            Parts warranted through 4/13/2027. | TAX (7.5%) | 28.27
            | TOTAL | 795.25
            * | BALANCE DUE | {total}
        """,
    ),
    Invoice(
        file="March work.docx",
        language="en-GB",
        supplier=("Inkwhistle Design Studio", "inkwhistle"),
        number="0147",
        date=("2nd April 2026", "2026-04-02"),
        total=("£1,565.00", 1565.00),
        layout="""
            Accounts Payable
            Larchmere Joinery Ltd
            Unit 4, Tannery Court
            Otley LS21 3HX

            @ >100
            {date}

            * Invoice {number}: brochure and van livery

            Hello,
            Here is our invoice for the work agreed in estimate 0139 of 23rd February 2026.
            The final artwork went to your printer on 27th March.

            @ <0 >100
            Brochure design, twelve pages | £960.00
            Van livery artwork | £420.00
            Photo retouching | £140.00
            Font licence, at cost | £45.00
            * Total | {total}

            We are not registered for VAT. Please pay by bank transfer by 16th April 2026.

            With thanks,
            {supplier}
            ~ The Loft, 9 Dyers Walk, Hebden Bridge HX7 6AE · studio@example.com
        """,
    ),
    Invoice(
        file="billing-view.html",
        language="en-US",
        supplier=("Rotaloom Software, Inc.", "rotaloom"),
        number="7C41E9B2-0019",
        date=("May 1, 2026", "2026-05-01"),
        total=("$231.13", 231.13),
        layout="""
            # Invoice

            @ <0 <25
            Invoice number | {number}
            Date of issue | {date}
            Date due | May 15, 2026

            @ <0 <50
            * {supplier} | Bill to
            410 Cannery Row, Suite 300 | Copper Kettle Diner LLC
            Tacoma, WA 98402 | 88 Depot Street
            United States | Newton, KS 67114
            billing@example.com | office@example.com

            # {total} USD due May 15, 2026

            @ <0 >62 >80 >100
            * Description | Qty | Unit price | Amount
            Scheduling Pro, May 1 – May 31, 2026 | 22 | $8.00 | $176.00
            Time clock add-on | 2 | $19.00 | $38.00
            Text message bundle | 1 | $25.00 | $25.00
            | | Subtotal | $239.00
            | | Loyalty discount | -$24.00
            | | Total excluding tax | $215.00
            | | Sales tax (7.5%) | $16.13
            * | | Total | {total}

            ~ Pay online at https://pay.example.com or by ACH. Workspace ID 902216.
        """,
    ),
    Invoice(
        file="PRN00236.txt",
        language="en-US",
        supplier=("TALLGRASS HOLLOW FOODSERVICE CO", "tallgrass"),
        number="44190327",
        date=("03/19/26", "2026-03-19"),
        total=("1,086.14", 1086.14),
        layout="""
            @ <0 >100
            {supplier} | CUSTOMER INVOICE
            PO BOX 1180 SALINA KS 67402 | PAGE 1

            @ <0 <16 <32 <52 <72 <86
            CUST NO | ORDER NO | INVOICE NO | INV DATE | ROUTE | STOP
            208841 | 7730516 | {number} | {date} | 412 | 06

            @ <0 <50
            SOLD TO: | SHIP TO:
            COPPER KETTLE DINER LLC | COPPER KETTLE DINER
            88 DEPOT ST | REAR DOOR, BEFORE 10 AM
            NEWTON KS 67114 | NEWTON KS 67114

            @ <0 <11 >68 >83 >100
            ITEM | DESCRIPTION | CS | PRICE | EXTENDED
            ---
            10442 | EGG SHELL LARGE 15 DZ | 3 | 41.85 | 125.55
            11870 | BUTTER SOLID 36/1 LB | 1 | 118.40 | 118.40
            20315 | BACON SLICED 15 LB | 2 | 72.90 | 145.80
            20988 | BEEF PATTY 40/4 OZ | 4 | 52.35 | 209.40
            31206 | FRIES 3/8 IN 6/5 LB | 4 | 33.10 | 132.40
            40077 | OIL FRYER 35 LB | 2 | 38.75 | 77.50
            40519 | PANCAKE MIX 6/5 LB | 1 | 36.20 | 36.20
            52230 | LETTUCE ICEBERG 24 CT | 1 | 29.95 | 29.95
            52461 | TOMATO 5X6 25 LB | 1 | 27.60 | 27.60
            60014 | COFFEE GROUND 42/2 OZ | 2 | 46.15 | 92.30
            88102 | DEGREASER 4/1 GAL *T | 1 | 44.80 | 44.80
            88350 | LINER 55 GAL 100 CT *T | 1 | 33.10 | 33.10
            ---

            @ <0 <58 >100
            TOTAL CASES 23 | MERCHANDISE | 1,073.00
            TERMS NET 14 | FUEL SURCHARGE | 6.52
            PAYABLE BY 04/02/26 | SALES TAX | 6.62
            *T = TAXABLE ITEM | INVOICE TOTAL | {total}

            RECEIVED BY ______________________
        """,
    ),
    Invoice(
        file="message-0081.eml",
        language="en-GB",
        supplier=("Gleamwick Cleaning Services Ltd", "gleamwick"),
        number="INV-2864",
        date=("30 Jan 2026", "2026-01-30"),
        total=("518.40", 518.40),
        mail=Mail(
            sender="Invoice Delivery <post@example.com>",
            to="accounts@example.com",
            sent="Mon, 02 Feb 2026 08:14:09 +0000",
            subject="Your January invoice is ready",
            carries="invoice.pdf",
            note="Good morning,\n\nJanuary's invoice is attached. It falls due on 27 Feb 2026.\n\nAccounts\n",
        ),
        layout="""
            @ <0 <46 <68
            # TAX INVOICE

            @ <0 <44 <66
            Larchmere Joinery Ltd | Invoice Date | {supplier}
            Unit 4, Tannery Court | {date} | 27 Gasworks Lane
            Otley | Invoice Number | Leeds
            LS21 3HX | {number} | LS12 2EJ
            | Reference | VAT 318 4402 67
            | Contract C-118

            @ <0 >58 >72 >84 >100
            * Description | Quantity | Unit Price | VAT | Amount GBP
            ---
            Office and showroom clean, weekly | 4 | 78.00 | 20% | 312.00
            Windows, inside and out | 1 | 85.00 | 20% | 85.00
            Washroom supplies | 1 | 35.00 | 20% | 35.00
            ---

            @ >84 >100
            Subtotal | 432.00
            TOTAL VAT 20% | 86.40
            * TOTAL GBP | {total}

            * Due Date: 27 Feb 2026
            Please use the invoice number as your payment reference.
        """,
    ),
    Invoice(
        file="bill_Q1.pdf",
        language="en-GB",
        supplier=("Voltmarsh Business Energy Limited", "voltmarsh"),
        number="E/90417726",
        date=("8 April 2026", "2026-04-08"),
        total=("£1,574.76", 1574.76),
        layout="""
            @ <0 <58 >100
            Larchmere Joinery Ltd | Account number | 6600 4128 93
            Unit 4, Tannery Court | VAT invoice number | {number}
            Otley | Bill date | {date}
            LS21 3HX | Contract ends | 30 September 2027

            # Your electricity bill
            For 1 March 2026 to 31 March 2026 (31 days)

            @ <0 >100
            * Since your last bill
            Balance on 6 March 2026 | £1,702.18
            Payment received 20 March 2026, thank you | -£1,702.18
            Brought forward | £0.00

            @ <0 >50 >75 >100
            * Meter K19B40277 | Previous | Present | Units used
            Day | 118402 | 122712 | 4310
            Night | 20915 | 21535 | 620

            @ <0 >100
            * This period
            ---
            Day units, 4,310 kWh at 25.40p | £1,094.74
            Night units, 620 kWh at 18.20p | £112.84
            Standing charge, 31 days at 214.55p | £66.51
            Climate Change Levy, 4,930 kWh at 0.775p | £38.21
            ---
            Charges before VAT | £1,312.30
            VAT at 20% | £262.46
            * Total for this bill | {total}

            We will collect this by Direct Debit on or just after 22 April 2026.
            Power cut? Contact your network operator, Aireline Grid plc.

            ~ Your electricity is supplied by {supplier}, 1 Turbine Square, Hull HU1 2BN.
            ~ Registered in England and Wales no. 08812650. VAT no. GB 177 3094 52.
        """,
    ),
    Invoice(
        file="20260311_0932.pdf",
        language="en-AU",
        supplier=("Wattlebrook Irrigation Pty Ltd", "wattlebrook"),
        number="00018342",
        date=("10-Mar-2026", "2026-03-10"),
        total=("$1,431.10", 1431.10),
        layout="""
            @ >100
            # {supplier}
            ABN 40 118 552 907
            62 Channel Road, Shepparton VIC 3630

            @ <0 <60 >100
            * Tax Invoice | No. | {number}
            Greenhollow Nursery Pty Ltd | Issued | {date}
            415 Orchard Track | Your order | GN-0877
            Tatura VIC 3616 | Shipped | 06-Mar-2026

            @ <0 >58 >78 >100
            * Item | Qty | Each (inc GST) | Total (inc GST)
            ---
            Drip line 16 mm, 200 m roll | 5 | $143.00 | $715.00
            Solenoid valve 25 mm | 6 | $49.50 | $297.00
            Eight-station controller | 1 | $324.50 | $324.50
            Disc filter | 1 | $61.60 | $61.60
            Freight | 1 | $33.00 | $33.00
            ---

            @ >78 >100
            * Total including GST | {total}
            Includes GST of | $130.10
            Total excluding GST | $1,301.00

            * How to pay
            Direct deposit by 09-Apr-2026, quoting customer code GRE221.
        """,
    ),
    Invoice(
        file="fee note.docx",
        language="en-IE",
        supplier=("Quaystone Accountancy Partners", "quaystone"),
        number="F26/0392",
        date=("21 May 2026", "2026-05-21"),
        total=("€3,095.00", 3095.00),
        layout="""
            # {supplier}
            ~ Accountants and tax advisers · 5 Harbour Crescent, Galway · VAT IE 6402218W

            Private and confidential
            The Directors
            Saltwind Kayak Tours Limited
            Pier Road, Clifden, Co. Galway

            @ <0 <50
            Our ref: SAL031/AC | Date: {date}
            Engagement letter: 14 January 2026 | Invoice no: {number}

            * To professional services rendered

            @ <0 >100
            Preparing the financial statements for the year ended 31 December 2025 | 1,650.00
            Corporation tax computation and return | 450.00
            Payroll for January to April 2026 | 280.00
            Annual return and company secretarial work | 120.00
            * Total fees | 2,500.00
            VAT @ 23% | 575.00
            Outlay: filing fee paid to the Companies Registration Office (no VAT) | 20.00
            * Amount now payable | {total}

            Fees are payable within 30 days. Queries should be raised by 4 June 2026.
        """,
    ),
    Invoice(
        file="inbox_1177.eml",
        language="en-GB",
        supplier=("Dashferry Couriers", "dashferry"),
        number="DC9051",
        date=("Fri 13 Mar 2026", "2026-03-13"),
        total=("GBP 175.56", 175.56),
        mail=Mail(
            sender="Dashferry Couriers <credit.control@example.com>",
            to="accounts@example.com",
            sent="Fri, 13 Mar 2026 17:42:30 +0000",
            subject="Weekly invoice for account 3318",
        ),
        layout="""
            Dear Larchmere Joinery Ltd,

            This email is your VAT invoice, number {number}, raised {date}.
            No paper copy will follow.

            @ <0 <12 <26 >100
            Date | Job | Journey | Charge
            ---
            09 Mar | J448120 | Otley to Harrogate, small van | 34.00
            10 Mar | J448377 | Bradford to Otley, small van | 29.00
            12 Mar | J448902 | Otley to York, long van | 70.00
            ---
            | | Fuel supplement 10% | 13.30
            | | Net | 146.30
            | | VAT 20% | 29.26
            | | To pay | {total}

            Please settle by Fri 27 Mar 2026.

            {supplier}
            Arch 12, Viaduct Street, Leeds LS4 2AP
            VAT 509 7713 28
        """,
    ),
    Invoice(
        file="order-docs.eml",
        language="en-CA",
        supplier=("Papermoose Office Supply Ltd.", "papermoose"),
        number="CA-6620914",
        date=("2026-06-03", "2026-06-03"),
        total=("$444.94", 444.94),
        mail=Mail(
            sender="Online Store <no-reply@example.com>",
            to="frontdesk@example.com",
            sent="Thu, 04 Jun 2026 06:05:51 -0400",
            subject="Order W10488231 has shipped: invoice enclosed",
            carries="html",
        ),
        layout="""
            # Thanks for your order!
            Your parcel is on its way with Northloop Express and should arrive on 2026-06-08.

            @ <0 <50
            * Billing address | Invoice details
            Birchlight Veterinary Clinic | Order: W10488231
            230 Lakeshore Drive | Ordered: 2026-06-01
            Barrie, ON L4N 2M6 | Invoice: {number}
            | Invoiced: {date}

            @ <0 >60 >80 >100
            * Product | Qty | Price | Total
            Copy paper, letter, case | 2 | $62.99 | $125.98
            Black toner, high yield | 1 | $174.49 | $174.49
            Thermal labels, roll | 6 | $11.25 | $67.50
            Gel pens, dozen | 2 | $12.89 | $25.78
            | | Items | $393.75
            | | Shipping | Free
            | | HST 13% | $51.19
            * | | Grand total (CAD) | {total}

            Charged to the company card ending in 4417. You saved $38.20 on this order.

            ~ Sold by {supplier}, 75 Commerce Gate, Markham, ON L3R 5T4
            ~ GST/HST 80214 6637 RT0001. Returns accepted until 2026-07-03.
        """,
    ),
    Invoice(
        file="SKM_C25826050.pdf",
        language="en-GB",
        supplier=("Cragfoot Plant Hire Ltd", "cragfoot"),
        number="H/71265",
        date=("29.04.26", "2026-04-29"),
        total=("£801.12", 801.12),
        layout="""
            @ <0 <52
            * CUSTOMER | HIRE INVOICE
            Larchmere Joinery Ltd | {supplier}
            Unit 4, Tannery Court | Quarry Gate Depot
            Otley LS21 3HX | Keighley BD21 4LW

            @ <0 <20 <52 <74
            Contract | H/68830 | Document no. | {number}
            Order no. | PO-2356 | Document date | {date}
            Site | Chapel Fold, Burley | Pay by | 29.05.26

            @ <0 <40 <54 >74 >86 >100
            * Equipment | On hire | Off hire | Weeks | Rate | Value
            ---
            Alloy tower 6.2 m | 07.04.26 | 27.04.26 | 3 | 92.00 | 276.00
            Material lift 300 kg | 14.04.26 | 27.04.26 | 2 | 84.00 | 168.00
            Dust extractor, M class | 21.04.26 | 27.04.26 | 1 | 72.00 | 72.00
            Damage waiver 10% | | | | | 51.60
            Delivery and collection | | | | | 100.00
            ---

            @ >20 >45 >70 >100
            * Goods | VAT rate | VAT | Total due
            £667.60 | 20% | £133.52 | {total}

            ~ This debt has been assigned to Ledgerbridge Commercial Finance Ltd, to whom payment must
            ~ be made, quoting client 5529. Hire queries should go to our depot. VAT no. 845 2210 76.
        """,
    ),
    Invoice(
        file="catering final.docx",
        language="en-US",
        supplier=("Fig & Thimble Catering", "thimble"),
        number="26-088",
        date=("June 22, 2026", "2026-06-22"),
        total=("$2,592.00", 2592.00),
        layout="""
            # INVOICE
            No. {number}
            {date}

            @ <0 <50
            * For | From
            Northquill Engineering PC | {supplier}
            1500 Alder Street, Floor 3 | 42 Cider Mill Road
            Eugene, OR 97401 | Springfield, OR 97477

            Event: summer client reception, held June 18, 2026 at Heronwater Pavilion
            Proposal 26-051, accepted May 7, 2026

            @ <0 >60 >80 >100
            * Service | Count | Each | Amount
            Buffet dinner | 48 | $34.00 | $1,632.00
            Lemonade and coffee station | 48 | $5.50 | $264.00
            Servers, hours | 12 | $38.00 | $456.00
            Linen and tableware | 1 | $240.00 | $240.00

            @ >80 >100
            Subtotal | $2,592.00
            Sales tax | $0.00
            * Total | {total}

            Checks are welcome. Payment is due July 7, 2026; a $35.00 fee applies after that date.
        """,
    ),
    Invoice(
        file="export_inv.pdf",
        language="en-IN",
        supplier=("Neelvarna Textiles Private Limited", "neelvarna"),
        number="NT/25-26/1184",
        date=("19-01-2026", "2026-01-19"),
        total=("1,46,055.00", 146055.00),
        layout="""
            @ <38 >100
            * TAX INVOICE | Original for Recipient

            @ <0 <52 <78
            * {supplier} | Invoice No. | Dated
            118 Weavers Colony, Karur 639002 | {number} | {date}
            GSTIN 33AAACN0000A1Z5 | Buyer's Order No. | Dated
            State: Tamil Nadu, Code 33 | MH/PO/412 | 05-01-2026

            @ <0 <52 <78
            * Buyer (Bill to) | e-Way Bill No. | Despatched through
            Monsoon Hearth Stores LLP | 5310 8842 7716 | Redkite Roadlines
            24 Market Cross, Mysuru 570001 | Terms | Destination
            GSTIN 29AAAFM0000B1Z2 | 45 days | Mysuru

            @ <0 <6 <46 >68 >82 >100
            * Sl | Description of Goods | HSN | Quantity | Rate | Amount
            ---
            1 | Cotton table runner | 6302 | 300 | 185.00 | 55,500.00
            2 | Kitchen towel, set of 3 | 6302 | 400 | 122.00 | 48,800.00
            3 | Cushion cover 40 x 40 | 6304 | 240 | 145.00 | 34,800.00
            ---
            | Taxable value | | | | 1,39,100.00
            | IGST @ 5% | | | | 6,955.00
            * | Total | | 940 | Rs. | {total}

            Amount chargeable (in words): Rupees One Lakh Forty Six Thousand Fifty Five Only

            @ >100
            for {supplier}
            ~ Authorised Signatory
        """,
    ),
    Invoice(
        file="print.html",
        language="en-NZ",
        supplier=("Kelpbay Auto Services Limited", "kelpbay"),
        number="T40766",
        date=("24/6/2026", "2026-06-24"),
        total=("$745.20", 745.20),
        layout="""
            @ <0 >100
            # Tax Invoice {number} | {date}

            @ <0 <50
            * Tuiwood Landscaping Ltd | Vehicle
            19 Ridgeway Terrace | Flat-deck ute, fleet no. 3
            Nelson 7010 | Odometer 148,220 km
            Customer 1092 | Job card 39514, booked in 22/6/2026

            Full service done. Front pads were down to 2 mm and were replaced. Road tested.

            @ <0 >60 >80 >100
            * Parts and labour | Qty | Rate | Amount
            Labour | 3 | 110.00 | 330.00
            Engine oil 5W-30, litres | 7 | 16.50 | 115.50
            Oil filter | 1 | 28.00 | 28.00
            Front brake pads | 1 | 156.00 | 156.00
            Workshop consumables | 1 | 18.50 | 18.50
            | | Net | $648.00
            | | GST 15% | $97.20
            * | | Please pay | {total}

            Payment by 20/7/2026. Next service: 24/12/2026 or 158,000 km.

            * {supplier}
            ~ 8 Slipway Road, Port Nelson · GST 112-408-663 · workshop@example.com
        """,
    ),
    Invoice(
        file="Beleg_0053.pdf",
        language="de-DE",
        supplier=("Funkenau Elektrotechnik GmbH", "funkenau"),
        number="RE26-00731",
        date=("11.03.2026", "2026-03-11"),
        total=("1.649,58 €", 1649.58),
        layout="""
            ~ {supplier} · Am Umspannwerk 6 · 34123 Kassel

            @ <0 <60 >100
            Kaffeerösterei Bohnenwinkel GmbH | Kunden-Nr. | 10488
            Speichergasse 14 | Auftrags-Nr. | AU26-00402
            34117 Kassel | Leistungsdatum | 04.03.2026
            | Datum | {date}

            # Rechnung {number}

            Sehr geehrte Damen und Herren,
            für den Anschluss des Trommelrösters berechnen wir gemäß Angebot vom 16.02.2026:

            @ <0 <7 >66 >82 >100
            * Pos. | Bezeichnung | Menge | Einzelpreis | Gesamt
            ---
            1 | Mantelleitung NYM-J 5 x 6, Meter | 28 | 7,90 | 221,20
            2 | CEE-Wandsteckdose 32 A | 2 | 38,50 | 77,00
            3 | FI-Schutzschalter Typ B | 1 | 389,00 | 389,00
            4 | Monteurstunden | 9 | 64,00 | 576,00
            5 | Messung und Prüfprotokoll | 1 | 85,00 | 85,00
            6 | Anfahrt | 1 | 38,00 | 38,00
            ---

            @ <55 >100
            Summe netto | 1.386,20 €
            zzgl. 19 % USt. | 263,38 €
            * Rechnungsbetrag | {total}

            Zahlbar bis 21.03.2026 mit 2 % Skonto (1.616,59 €) oder bis 10.04.2026 ohne Abzug.

            @ <0 <36 <70
            ~ Sitz der Gesellschaft: Kassel | USt-IdNr. DE284410973 | Fuldaauer Gewerbebank eG
            ~ Amtsgericht Kassel HRB 90417 | buchhaltung@example.com | Bitte Rechnungsnummer angeben
        """,
    ),
    Invoice(
        file="Post vom Mai.eml",
        language="de-AT",
        supplier=("Druckerei Lettertal e.U.", "lettertal"),
        number="418/2026",
        date=("7. Mai 2026", "2026-05-07"),
        total=("€ 1.058,40", 1058.40),
        mail=Mail(
            sender="Buchhaltung <office@example.com>",
            to="einkauf@example.com",
            sent="Mon, 11 May 2026 10:26:44 +0200",
            subject="Unterlagen zu Ihrer Bestellung 2026-77",
            carries="Rechnung.docx",
            note="Guten Tag,\n\nanbei die Rechnung zu Ihren Drucksorten.\n\nFreundliche Grüße\nBuchhaltung\n",
        ),
        layout="""
            @ >100
            # {supplier}
            Papiermühlgasse 21, 8020 Graz

            Firma
            Almrausch Naturkosmetik OG
            Hauptplatz 3
            8160 Weiz

            @ >100
            Graz, am {date}

            * Rechnung Nr. {number}
            Ihre Bestellung 2026-77 vom 20. April 2026, geliefert am 5. Mai 2026 (Lieferschein 392/2026)

            @ <0 >100
            2.500 Falzflyer, DIN lang, 4/4-färbig | € 348,00
            5.000 Rollenetiketten, 60 x 40 mm | € 412,00
            500 Visitenkarten, Naturkarton | € 74,00
            Datenprüfung und Proof | € 48,00
            Nettobetrag | € 882,00
            20 % Umsatzsteuer | € 176,40
            * Gesamt | {total}

            Wir ersuchen um Überweisung bis 21. Mai 2026.
            ~ Unsere UID: ATU60418827 · Ihre UID: ATU71930554 · Gerichtsstand Graz
        """,
    ),
    Invoice(
        file="dok-2026-114.pdf",
        language="de-CH",
        supplier=("Firnlicht Informatik AG", "firnlicht"),
        number="202 604 117",
        date=("30. April 2026", "2026-04-30"),
        total=("3'488.40", 3488.40),
        layout="""
            @ <0 <58
            * {supplier} | Architekturbüro Seebogen GmbH
            Werkhofstrasse 40 | Uferweg 12
            6005 Luzern | 6300 Zug
            CHE-204.771.930 MWST

            # Rechnung

            @ <0 <22 <58 <80
            Nummer: | {number} | Kundennummer: | 300 218
            Datum: | {date} | Zahlbar bis: | 30. Mai 2026
            Projekt: | Ersatz Dateiserver | Offerte: | 202 603 052

            @ <0 >62 >80 >100
            * Leistung | Anzahl | Ansatz | Betrag CHF
            ---
            Netzwerkspeicher mit vier Einschüben | 1 | 890.00 | 890.00
            Festplatte 8 TB | 4 | 238.00 | 952.00
            Installation und Migration, Stunden | 7.5 | 160.00 | 1'200.00
            Online-Sicherung April | 1 | 185.00 | 185.00
            ---
            Zwischentotal | | | 3'227.00
            MWST 8.1 % | | | 261.39
            Rundung | | | 0.01
            * Total inkl. MWST | | | {total}

            @ <0 <30 <58
            ---
            * Zahlteil | | Zahlbar durch
            Währung | Betrag | Architekturbüro Seebogen GmbH
            CHF | 3 488.40 | Uferweg 12, 6300 Zug
            ~ Referenz 00 00000 00300 21820 26041 17004
        """,
    ),
    Invoice(
        file="piece_jointe.pdf",
        language="fr-FR",
        supplier=("Blanchisserie Clairondelle SAS", "clairondelle"),
        number="FA2602-0356",
        date=("28/02/2026", "2026-02-28"),
        total=("1 205,28 €", 1205.28),
        layout="""
            @ <0 <56
            * {supplier}
            ZA des Lavoirs, 7 rue du Bief
            49400 Saumur | Hôtel des Trois Girouettes
            | 18 quai des Mariniers
            | 37500 Chinon

            # FACTURE

            @ <0 <24 <44 <62 <82
            * Numéro | Date | Code client | Contrat | Échéance
            {number} | {date} | 411GIR | CT-2023-058 | 30/03/2026

            Location et entretien du linge du 01/02/2026 au 28/02/2026

            @ <0 >60 >80 >100
            * Désignation | Quantité | P.U. HT | Montant HT
            ---
            Drap plat deux places | 260 | 1,15 | 299,00
            Housse de couette | 130 | 1,90 | 247,00
            Taie d'oreiller | 280 | 0,48 | 134,40
            Drap de bain | 240 | 0,75 | 180,00
            Nappe coton | 60 | 1,60 | 96,00
            Forfait livraison | 4 | 12,00 | 48,00
            ---

            @ <0 <14 <28 <62 >100
            Base HT | Taux | TVA | Total HT | 1 004,40 €
            1 004,40 | 20 % | 200,88 | Total TVA | 200,88 €
            * | | | Net à payer TTC | {total}

            ~ Pas d'escompte. En cas de retard : trois fois le taux légal et indemnité forfaitaire de 40 €.
            ~ SAS au capital de 75 000 € - RCS Angers 504 118 927 - TVA FR31504118927
        """,
    ),
    Invoice(
        file="traduction avril.docx",
        language="fr-FR",
        supplier=("Atelier Motpassant", "motpassant"),
        number="2026-019",
        date=("1er avril 2026", "2026-04-01"),
        total=("713,60 €", 713.60),
        layout="""
            @ <0 <50
            * Client | Prestataire
            Hôtel des Trois Girouettes | {supplier}
            18 quai des Mariniers | 3 impasse des Glycines
            37500 Chinon | 37000 Tours
            SIREN 443 902 115 | SIREN 881 276 304

            # Facture n° {number}
            Fait à Tours, le {date}
            Suivant devis n° 2026-014 accepté le 9 mars 2026. Textes remis le 25 mars 2026.

            @ <0 >60 >80 >100
            * Prestation | Volume | Tarif | Montant
            Traduction du site en anglais (mots) | 3 840 | 0,14 € | 537,60 €
            Traduction de la carte (mots) | 600 | 0,16 € | 96,00 €
            Relecture sur maquette (heures) | 2 | 40,00 € | 80,00 €
            * Total à régler | | | {total}

            TVA non applicable, article 293 B du CGI.
            Règlement par virement au plus tard le 30 avril 2026.
        """,
    ),
    Invoice(
        file="courriel-52.eml",
        language="fr-CA",
        supplier=("Déneigement Nordiclair inc.", "nordiclair"),
        number="11593",
        date=("16 févr. 2026", "2026-02-16"),
        total=("1 046,27 $", 1046.27),
        mail=Mail(
            sender="Facturation <facturation@example.com>",
            to="comptes@example.com",
            sent="Tue, 17 Feb 2026 07:48:12 -0500",
            subject="Votre facture - dossier 20764",
            carries="html",
        ),
        layout="""
            Bonjour,
            Voici votre facture. Merci de votre confiance!

            @ <0 >100
            # {supplier} | Facture {number}
            955, rue des Érables, Lévis (Québec) G6V 3K8 | Émise le {date}

            * Vendu à
            Fromagerie du Rang-Croche inc. (dossier 20764)
            212, route du Fleuve, Beaumont (Québec) G0R 1C0

            @ <0 <20 >100
            * Date | Travaux | Montant
            30 janv. 2026 | Déneigement du stationnement | 240,00 $
            4 févr. 2026 | Épandage d'abrasif | 135,00 $
            11 févr. 2026 | Chargement et transport de neige | 535,00 $
            | Sous-total | 910,00 $
            | TPS (5 %) | 45,50 $
            | TVQ (9,975 %) | 90,77 $
            * | Total | {total}

            ~ Payable avant le 18 mars 2026. Intérêts de 1,5 % par mois sur tout compte en souffrance.
        """,
    ),
    Invoice(
        file="inkoop 0219.pdf",
        language="nl-NL",
        supplier=("Bloemengroothandel Dauwveld B.V.", "dauwveld"),
        number="26100874",
        date=("19-02-2026", "2026-02-19"),
        total=("€ 702,42", 702.42),
        layout="""
            @ <0 >100
            # Factuur | {supplier}
            | Kassenweg 118, 2671 BK Naaldwijk
            | KvK 27904416 · Btw NL8114.52.907.B01

            Bloembinderij Het Klaproosje
            T.a.v. de administratie
            Vismarkt 9
            2801 PB Gouda

            @ <0 <25 <50 <75
            * Debiteurnummer | Factuurnummer | Factuurdatum | Vervaldatum
            140262 | {number} | {date} | 05-03-2026

            Order 26300551, geleverd op 17-02-2026

            @ <0 >58 >72 >83 >100
            * Omschrijving | Aantal | Prijs | Btw | Bedrag
            ---
            Tulp dubbel, gemengd | 400 | 0,34 | 9% | 136,00
            Roos wit, 60 cm | 200 | 0,92 | 9% | 184,00
            Ranonkel roze | 150 | 0,68 | 9% | 102,00
            Eucalyptus, bos | 20 | 3,85 | 9% | 77,00
            Glazen vaas 25 cm | 12 | 6,25 | 21% | 75,00
            Kraftpapier, rol | 2 | 28,00 | 21% | 56,00
            ---

            @ <52 >100
            Totaal exclusief btw | € 630,00
            Btw 9% over € 499,00 | € 44,91
            Btw 21% over € 131,00 | € 27,51
            * Te betalen | {total}

            ~ Het bedrag wordt rond de vervaldatum geïncasseerd. Machtiging M-140262 van 03-06-2022.
        """,
    ),
    Invoice(
        file="nota_web.txt",
        language="nl-NL",
        supplier=("Wolkanker Hosting", "wolkanker"),
        number="WH.2026.05512",
        date=("1 mei 2026", "2026-05-01"),
        total=("EUR 257,67", 257.67),
        layout="""
            Aan: Bloembinderij Het Klaproosje
            Vismarkt 9, 2801 PB Gouda
            Klantnummer K-8841

            Beste klant,

            Hierbij factuur {number} d.d. {date} voor de verlenging van uw
            diensten. De nieuwe looptijd is 15 mei 2026 t/m 14 mei 2027.

            @ <0 >100
            ---
            Webwinkelpakket, 12 maanden | 179,40
            Domeinnaam | 14,50
            Extra postvakken | 36,00
            Trouwe-klantkorting | -16,95
            ---
            Subtotaal | 212,95
            21% btw | 44,72
            Totaal incl. btw | {total}

            Graag binnen 14 dagen betalen, uiterlijk 15 mei 2026.

            Met vriendelijke groet,
            {supplier}
            Zendmastlaan 2, 8017 JK Zwolle - KvK 61550283 - hulp@example.com
        """,
    ),
    Invoice(
        file="doc00871420260.pdf",
        language="nl-BE",
        supplier=("Koeltransport Scheldevos BV", "scheldevos"),
        number="VF/2026/0643",
        date=("26/03/2026", "2026-03-26"),
        total=("1.568,16", 1568.16),
        layout="""
            @ <56
            * Chocolaterie Zoetemaan BV
            Kantwerkstersplein 5
            9000 Gent
            Btw BE 0744.219.806

            @ <0 <56
            # FACTUUR {number}

            @ <0 <20 <56 <76
            Datum | {date} | Uw referentie | BB-2026-131
            Vervaldag | 25/04/2026 | Dossier | TR/2026/1908

            @ <0 <14 <28 >82 >100
            * Rit | CMR | Traject | Paletten | EUR
            ---
            10/03/2026 | 550418 | Gent - Luik, gekoeld | 4 | 345,00
            17/03/2026 | 550476 | Gent - Hasselt, gekoeld | 3 | 280,00
            23/03/2026 | 550531 | Gent - Aarlen, gekoeld | 6 | 575,00
            | | Dieseltoeslag 8% | | 96,00
            ---

            @ >25 >50 >72 >100
            * Maatstaf | Btw-tarief | Btw-bedrag | Totaal EUR
            1.296,00 | 21% | 272,16 | {total}

            Gelieve te betalen met de mededeling +++026/0643/00071+++

            ---
            ~ {supplier} · Dokkaai 77, 9140 Temse · Btw BE 0466.803.152
            ~ RPR Gent, afdeling Dendermonde · planning@example.com
        """,
    ),
    Invoice(
        file="escaneo_27.pdf",
        language="es-ES",
        supplier=("Suministros Hosteleros Almenaluz, S.L.", "almenaluz"),
        number="A/002917",
        date=("14/05/2026", "2026-05-14"),
        total=("627,22 €", 627.22),
        layout="""
            @ <0 <56
            * {supplier} | CLIENTE 4300218
            Polígono El Olivar, nave 23 | Taberna La Higuera Azul, S.L.
            14014 Córdoba | Calle del Pozo, 8
            CIF B14902276 | 14003 Córdoba
            pedidos@example.com | CIF B56031148

            @ <0 <25 <50 <75
            * FACTURA | FECHA | ALBARÁN | SU PEDIDO
            {number} | {date} | AL/007740 | 08/05/2026

            @ <0 <11 >62 >75 >86 >100
            * Ref. | Artículo | Uds. | Precio | Dto. | Importe
            ---
            CV350 | Copa de vino 35 cl | 72 | 2,10 | 10% | 136,08
            PL270 | Plato llano 27 cm | 48 | 3,75 | 10% | 162,00
            SV040 | Servilletas 40 x 40, caja | 3 | 28,40 | | 85,20
            DT020 | Detergente lavavajillas 20 l | 2 | 46,90 | | 93,80
            FM045 | Film alimentario 45 cm | 3 | 13,76 | | 41,28
            ---

            @ >22 >42 >66 >100
            * Base imponible | % IVA | Cuota IVA | TOTAL FACTURA
            518,36 | 21 | 108,86 | {total}

            Forma de pago: recibo domiciliado. Vencimientos:
            13/06/2026: 313,61 €
            13/07/2026: 313,61 €

            ~ Inscrita en el Registro Mercantil de Córdoba, tomo 1904, folio 62, hoja CO-24418.
        """,
    ),
    Invoice(
        file="representacion.html",
        language="es-MX",
        supplier=("Uniformes Nopalhilo, S.A. de C.V.", "nopalhilo"),
        number="B-7305",
        date=("2026-01-27T12:41:08", "2026-01-27"),
        total=("$17,782.80", 17782.80),
        layout="""
            # Factura electrónica

            @ <0 <50
            * Receptor | Emisor
            Talleres Cerro Manso, S. de R.L. | {supplier}
            RFC TCM140902KL4 | RFC UNO090317QA8
            C.P. 76120, Querétaro | C.P. 37150, León, Guanajuato

            @ <0 <40
            Serie y folio | {number}
            Fecha y hora de emisión | {date}
            Orden de compra | OC-1162
            No. de certificado | 00001000000500418276
            Método de pago | PPD, pago en parcialidades o diferido

            @ <0 >60 >80 >100
            * Concepto | Cantidad | Valor unitario | Importe
            Overol de gabardina | 18 | $520.00 | $9,360.00
            Playera tipo polo | 24 | $195.00 | $4,680.00
            Bordado de logotipo | 43 | $30.00 | $1,290.00
            | | Subtotal | $15,330.00
            | | IVA trasladado 16% | $2,452.80
            * | | Total MXN | {total}

            Diecisiete mil setecientos ochenta y dos pesos 80/100 M.N.
            Fecha límite de pago: 2026-02-26

            ~ Certificado por Timbrasol Digital, S.A. Este documento es una representación impresa de un CFDI.
        """,
    ),
    Invoice(
        file="correo_junio.eml",
        language="es-ES",
        supplier=("Control de Plagas Sierralimpia S.L.U.", "sierralimpia"),
        number="26-F-0480",
        date=("9 de junio de 2026", "2026-06-09"),
        total=("296,45 euros", 296.45),
        mail=Mail(
            sender="Administracion <administracion@example.com>",
            to="taberna@example.com",
            sent="Wed, 10 Jun 2026 09:03:27 +0200",
            subject="Servicio del segundo trimestre",
            carries="factura.pdf",
            note="Buenos días:\n\nAdjuntamos la factura de la visita del 3 de junio.\n\nUn saludo.\n",
        ),
        layout="""
            # {supplier}
            ~ Avenida de los Almendros, 51 · 14005 Córdoba · NIF B14778035

            @ >100
            Taberna La Higuera Azul, S.L.
            Calle del Pozo, 8
            14003 Córdoba

            Córdoba, a {date}

            * Factura n.º {number}
            Contrato 24-C-0112. Parte de trabajo 5831, realizado el 3 de junio de 2026.

            @ <0 >100
            * Concepto | Importe
            ---
            Desinsectación de cocina y almacén | 140,00
            Revisión de portacebos | 60,00
            Cambio de placas en trampas de luz | 45,00
            ---
            Suma | 245,00
            IVA (21 %) | 51,45
            * Importe total | {total}

            Pago por transferencia antes del 9 de julio de 2026.
            Próxima visita prevista: 2 de septiembre de 2026.
        """,
    ),
    Invoice(
        file="copia_cortesia.pdf",
        language="it-IT",
        supplier=("Vetreria Lunasabbia S.r.l.", "lunasabbia"),
        number="287/V",
        date=("20/04/2026", "2026-04-20"),
        total=("3.433,08", 3433.08),
        layout="""
            @ <0 <55
            * {supplier} | Spett.le
            Via delle Fornaci 44 | Frantoio Collequieto Soc. Agr.
            50053 Empoli (FI) | Strada degli Ulivi 6
            P. IVA 05518240487 | 53024 Montalcino (SI)
            Cap. soc. euro 90.000,00 i.v. | P. IVA 01377460520

            @ <0 <28 <44 <64
            ~ Tipo documento | Numero | Data documento | Pagamento
            * Fattura differita | {number} | {date} | Ri.Ba. 60 gg fine mese

            Rif. DDT n. 412 del 14/04/2026 - Vs. ordine n. 33 del 30/03/2026

            @ <0 >58 >73 >90 >100
            * Descrizione | Q.tà | Prezzo | Importo | IVA
            ---
            Bottiglia quadra verde 500 ml | 2.400 | 0,62 | 1.488,00 | 22
            Bottiglia quadra verde 250 ml | 1.200 | 0,48 | 576,00 | 22
            Tappo antirabbocco | 3.600 | 0,17 | 612,00 | 22
            Bancale a perdere | 3 | 16,00 | 48,00 | 22
            ---

            @ >16 >34 >52 >70 >100
            ~ Totale merce | Trasporto | Imponibile | Imposta | Totale documento EUR
            * 2.724,00 | 90,00 | 2.814,00 | 619,08 | {total}

            Scadenza: 30/06/2026

            ~ Contributo CONAI assolto. Copia di cortesia: l'originale è disponibile nel cassetto fiscale.
        """,
    ),
    Invoice(
        file="fatt_estintori.txt",
        language="it-IT",
        supplier=("Brinafuoco Antincendio S.n.c.", "brinafuoco"),
        number="96",
        date=("6 marzo 2026", "2026-03-06"),
        total=("Euro 323,30", 323.30),
        layout="""
            {supplier}
            Via dell'Artigianato 15, 53100 Siena - P.IVA 01209930526

            @ <50
            Spett.le
            Frantoio Collequieto Soc. Agr.
            Strada degli Ulivi 6
            53024 Montalcino (SI)

            FATTURA N. {number} del {date}
            Rapporto di intervento n. 141 del 26 febbraio 2026

            @ <0 >66 >82 >100
            Descrizione | Q.tà | Prezzo | Importo
            ---
            Controllo semestrale estintori | 9 | 8,00 | 72,00
            Revisione estintore a polvere 6 kg | 2 | 34,00 | 68,00
            Verifica porte tagliafuoco | 3 | 30,00 | 90,00
            Diritto di chiamata | 1 | 35,00 | 35,00
            ---

            @ <50 >100
            Imponibile | Euro 265,00
            IVA 22% | Euro 58,30
            TOTALE FATTURA | {total}

            Bonifico entro il 5 aprile 2026. Prossimo controllo: agosto 2026.
        """,
    ),
    Invoice(
        file="area-clienti_0605.pdf",
        language="it-IT",
        supplier=("Ondaviva Telecomunicazioni S.p.A.", "ondaviva"),
        number="2026T0458812",
        date=("05.06.2026", "2026-06-05"),
        total=("154,70 €", 154.70),
        layout="""
            @ <0 <56
            # Il tuo conto | Intestatario

            @ <0 <56
            Fattura n. {number} | Frantoio Collequieto Soc. Agr.
            Emessa il {date} | Strada degli Ulivi 6
            Periodo 01.04.2026 - 31.05.2026 | 53024 Montalcino (SI)
            Codice cliente 7.2204519 | Contratto 2023C0091146

            @ <0 <56
            * Quanto pagare | Entro quando
            # {total} | 25.06.2026

            @ <0 >100
            * Riepilogo dei costi
            ---
            Fibra Impresa, canone bimestrale | 79,80 €
            Due linee mobili | 39,60 €
            Noleggio router | 10,00 €
            Chiamate internazionali | 7,40 €
            Sconto fedeltà | -10,00 €
            ---
            Totale imponibile | 126,80 €
            IVA 22% | 27,90 €
            * Totale fattura | {total}

            La fattura precedente, n. 2026T0301274 di 149,33 €, risulta pagata. Grazie.
            L'importo sarà addebitato sul tuo conto presso Banca Valdorata.

            ~ {supplier} - Sede legale: Viale delle Antenne 90, 40128 Bologna
            ~ P. IVA 03864101203 - assistenza@example.com
        """,
    ),
]

if __name__ == "__main__":
    save_set(INVOICES)
