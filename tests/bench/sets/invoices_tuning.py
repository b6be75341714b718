"""Model-written test set: 30 fictional invoices in ./invoices/ and their right values in ./truth.json."""

from invoice_files import Invoice, Mail, save_set

INVOICES = [
    Invoice(
        file="Sales Invoice 0071834.pdf",
        language="en-GB",
        supplier=("Thornmere Timber & Board Ltd", "thornmere"),
        number="0071834",
        date=("17/02/2025", "2025-02-17"),
        total=("£1,209.48", 1209.48),
        layout="""
        @ <0 >100
        # {supplier} | SALES INVOICE
        Unit 6, Canal Wharf, Stourport DY13 9AP | Page 1 of 1
        Tel 01632 960418

        @ <0 <50
        * Invoice to | Deliver to
        Owlgate Joinery Ltd | Owlgate Joinery Ltd (site)
        22 Foundry Lane | Plot 4, Orchard Rise
        Worcester WR1 2NB | Malvern WR14 1QT

        @ <0 <18 <38 <58 <80
        * Account | Your order | Delivery note | Invoice no. | Tax point
        OWL004 | 2291/P4 | DN-55120 | {number} | {date}

        @ <0 <14 >68 >84 >100
        * Code | Description | Qty | Price | Net
        ---
        C24-150 | C24 treated joist 47 x 150, 4.8 m | 24 | 18.65 | 447.60
        PLY-18 | Structural plywood 18 mm | 12 | 34.20 | 410.40
        BAT-25 | Roofing batten 25 x 50, bundle | 6 | 19.15 | 114.90
        DEL | Delivery, zone 2 | 1 | 35.00 | 35.00
        ---

        @ >84 >100
        Goods total | £1,007.90
        VAT at 20% | £201.58
        * Invoice total | {total}

        Payment is due by 31/03/2025. Sort code 00-41-27, account 40718826.
        ~ Goods remain our property until paid for in full. Report shortages within three days.
        ~ Registered in England no. 05527149. VAT no. GB 418 2293 07.
        """,
    ),
    Invoice(
        file="Inv_20418_from_Cinderpeak.pdf",
        language="en-US",
        supplier=("Cinderpeak Heating & Air, LLC", "cinderpeak"),
        number="20418",
        date=("07/22/2025", "2025-07-22"),
        total=("$684.84", 684.84),
        layout="""
        * {supplier}
        4180 Industrial Way
        Boise, ID 83705
        (208) 555-0142
        office@example.com

        # INVOICE

        @ <0 >82 >100
        * BILL TO
        Sagewater Dental Group | INVOICE # | {number}
        915 Orchard Street, Suite 200 | DATE | {date}
        Meridian, ID 83642 | DUE DATE | 08/21/2025
        | TERMS | Net 30

        @ <0 <16 >72 >86 >100
        * SERVICED | ACTIVITY | QTY | RATE | AMOUNT
        07/18/2025 | Diagnostic visit, rooftop unit 2 | 1 | 95.00 | 95.00
        07/18/2025 | Condenser fan motor, 1/3 HP | 1 | 268.00 | 268.00T
        07/18/2025 | Dual run capacitor | 1 | 46.00 | 46.00T
        07/18/2025 | Labor, hours | 2 | 128.50 | 257.00
        ---

        @ <0 >82 >100
        Work order 7763 is complete. | SUBTOTAL | 666.00
        Parts carry a one-year warranty. | TAX (6%) | 18.84
        | TOTAL | 684.84
        * | BALANCE DUE | {total}

        ~ Past-due accounts are charged 1.5% per month. Contractor license HVC-30915.
        """,
    ),
    Invoice(
        file="Invoice-7C41E9B2-0014.pdf",
        language="en-US",
        supplier=("Quillstack, Inc.", "quillstack"),
        number="7C41E9B2-0014",
        date=("March 3, 2025", "2025-03-03"),
        total=("$351.78", 351.78),
        layout="""
        # Invoice

        @ <0 <20
        Invoice number | {number}
        Date of issue | {date}
        Date due | March 17, 2025

        @ <0 <50
        * {supplier} | Bill to
        600 Market Street, Floor 9 | Bluestem Route Logistics
        San Francisco, California 94104 | 77 Commerce Drive
        United States | Austin, Texas 78744
        billing@example.com | ap@example.com

        # {total} USD due March 17, 2025
        Pay online at pay.example.com

        @ <0 >66 >83 >100
        ~ Description | Qty | Unit price | Amount
        ---
        Team plan, per seat | 15 | $19.00 | $285.00
        ~ Mar 3 - Apr 3, 2025
        Extra storage, 100 GB | 3 | $15.00 | $45.00
        ~ Mar 3 - Apr 3, 2025

        @ <55 >100
        Subtotal | $330.00
        Sales tax (8.25% on $264.00) | $21.78
        Total | {total}
        * Amount due | {total} USD
        """,
    ),
    Invoice(
        file="INV-3307.pdf",
        language="en-AU",
        supplier=("Wattlebrook Commercial Cleaning Pty Ltd", "wattlebrook"),
        number="INV-3307",
        date=("30 Apr 2025", "2025-04-30"),
        total=("2,326.50", 2326.50),
        layout="""
        # TAX INVOICE

        @ <0 <38 <60
        Saltbush Physiotherapy | Invoice Date | {supplier}
        Attention: Accounts | {date} | PO Box 418
        3/58 Station Street | Invoice Number | GEELONG VIC 3220
        TORQUAY VIC 3228 | {number} | AUSTRALIA
        | Reference | ABN 47 203 918 552
        | April cleaning

        @ <0 >60 >74 >83 >100
        * Description | Quantity | Unit Price | GST | Amount AUD
        ---
        Evening clinic clean | 19.00 | 85.00 | 10% | 1,615.00
        Carpet steam clean, 12 April | 1.00 | 340.00 | 10% | 340.00
        Washroom consumables | 4.00 | 40.00 | 10% | 160.00
        ---

        @ >83 >100
        Subtotal | 2,115.00
        TOTAL GST 10% | 211.50
        * TOTAL AUD | {total}

        * Due Date: 14 May 2025
        Direct deposit: BSB 000-412, account 20931187

        ---
        # PAYMENT ADVICE

        @ <0 <55 <75
        To: {supplier} | Customer | Saltbush Physiotherapy
        PO Box 418 | Invoice Number | {number}
        GEELONG VIC 3220 | Amount Due | {total}
        | Amount Enclosed | ______________
        """,
    ),
    Invoice(
        file="fee note Sept.docx",
        language="en-IE",
        supplier=("Harbourlight Legal LLP", "harbourlight"),
        number="HL/25/0962",
        date=("9th September 2025", "2025-09-09"),
        total=("€2,931.00", 2931.00),
        layout="""
        @ >100
        # {supplier}
        Solicitors
        14 South Mall, Cork T12 X4P8

        The Directors
        Fuchsia Bay Seafoods Limited
        Pier Road, Kinsale, Co. Cork

        {date}

        Our ref: COM/FUC002/0007

        * Invoice No. {number}
        * Re: Lease of Unit 3, Harbour Business Park

        @ <0 >100
        Professional fees from 2 June to 29 August 2025 for reviewing the lease,
        raising enquiries on title and attending to completion | €2,250.00
        Postage and copying | €50.00
        VAT at 23% on €2,300.00 | €529.00
        Outlay not liable to VAT: searches | €102.00
        * Total fees, outlay and VAT | {total}

        With compliments. Payment is requested within 30 days to our office account.
        IBAN IE00 BANK 9300 1248 7731 05

        ~ VAT registration IE 3418827KH. www.example.com
        """,
    ),
    Invoice(
        file="20250613_104522.pdf",
        language="en-CA",
        supplier=("Loonstone Freight Systems Inc.", "loonstone"),
        number="F558201",
        date=("2025-06-12", "2025-06-12"),
        total=("$1,706.30", 1706.30),
        layout="""
        @ <0 >100
        # FREIGHT INVOICE | {number}
        | Invoice date: {date}

        @ <0 <34 <68
        * Shipper | Consignee | Bill to
        Tamarack Mouldings Ltd. | Northshore Home Centre | Tamarack Mouldings Ltd.
        210 Mill Road | 88 Lakeview Drive | PO Box 77
        Barrie ON L4N 8Z6 | Sudbury ON P3A 4R7 | Barrie ON L4M 4S9

        @ <0 <22 <44 <64 <84
        * Bill of lading | Customer PO | Picked up | Delivered | Terms
        BL-904417 | 4500018832 | 2025-06-05 | 2025-06-06 | Net 15

        @ <0 <12 >74 >100
        * Pieces | Description | Weight (lb) | Charges
        ---
        6 | Skids of wood trim, class 70 | 5,420 | 1,125.00
        | Fuel surcharge 24% | | 270.00
        | Power tailgate | | 65.00
        | Appointment delivery | | 50.00
        ---

        @ <55 >100
        Total charges before tax | $1,510.00
        HST 13% | $196.30
        * Please pay this amount (CAD) | {total}

        * Remit to:
        {supplier}
        4500 Airport Road, Mississauga ON L4V 1E4
        GST/HST no. 80417 2265 RT0001
        ~ Send remittance details to receivables@example.com. Claims may not be deducted from charges.
        """,
    ),
    Invoice(
        file="GST_Invoice_1187.pdf",
        language="en-IN",
        supplier=("NEELGAGAN PACKAGING PRIVATE LIMITED", "neelgagan"),
        number="NPP/25-26/1187",
        date=("19-Aug-2025", "2025-08-19"),
        total=("1,46,910.00", 146910.00),
        layout="""
        @ <40 >100
        * Tax Invoice | (ORIGINAL FOR RECIPIENT)

        @ <0 <56 <80
        * {supplier} | Invoice No. | Dated
        Plot 42, MIDC Bhosari, Pune 411026 | {number} | {date}
        GSTIN: 27AABCN4418K1Z3 | Buyer's Order No. | Order Date
        State: Maharashtra, Code 27 | PO/0456 | 11-Aug-2025
        ---
        Buyer (Bill to) | e-Way Bill No. | Payment Terms
        Amrai Valley Foods LLP | 2418 7730 5521 | 45 Days
        Gat 118, Sinnar, Nashik 422103
        GSTIN: 27ABQFA7720M1Z8

        @ <0 <5 <46 >70 >83 >100
        * Sl | Description of Goods | HSN | Quantity | Rate | Amount
        ---
        1 | Printed laminated pouches | 3923 | 20,000 nos | 3.85 | 77,000.00
        2 | Stretch film 23 micron | 3920 | 250 kg | 142.00 | 35,500.00
        3 | BOPP tape 48 mm | 3919 | 400 nos | 30.00 | 12,000.00
        ---
        | Taxable Value | | | | 1,24,500.00
        | CGST @ 9% | | | | 11,205.00
        | SGST @ 9% | | | | 11,205.00
        * | Total | | | Rs. | {total}

        Amount Chargeable (in words)
        * INR One Lakh Forty Six Thousand Nine Hundred Ten Only

        @ >100
        for {supplier}
        Authorised Signatory

        ~ We declare that this invoice shows the actual price of the goods and that all particulars are true.
        """,
    ),
    Invoice(
        file="bill-october.pdf",
        language="en-GB",
        supplier=("Fenlight Energy Limited", "fenlight"),
        number="E-90417726",
        date=("6 October 2025", "2025-10-06"),
        total=("£873.72", 873.72),
        layout="""
        @ <0 >100
        # Your business electricity invoice | Fenlight

        @ <0 <58 >100
        The Copper Crumb Bakery Ltd | Account number | 6002 4418 93
        8 Sheep Market | Invoice number | {number}
        Stamford PE9 2RB | Invoice date | {date}

        * Supply period: 1 September 2025 to 30 September 2025

        @ <0 >100
        Your last invoice | £812.40
        Payment received 22 September, thank you | -£812.40
        Balance brought forward | £0.00

        @ <0 >50 >75 >100
        * Meter | Previous reading | Present reading | Used
        K21B04417 | 48,210 | 51,010 | 2,800 kWh

        @ <0 >100
        Electricity, 2,800 kWh at 24.50p | £686.00
        Standing charge, 30 days at 68.00p | £20.40
        Climate Change Levy, 2,800 kWh at 0.775p | £21.70
        Charges before VAT | £728.10
        VAT at 20% | £145.62
        ---
        * Total for this invoice | {total}

        We will collect this by Direct Debit on or just after 22 October 2025.
        Your fixed price contract ends on 31 March 2026.

        ~ Your electricity is supplied by {supplier}, 2 Riverside Court, Peterborough PE2 8AN.
        ~ Company no. 09917734. VAT no. 227 9041 65. Help: business.example.com
        """,
    ),
    Invoice(
        file="invoice_print.html",
        language="en-NZ",
        supplier=("Fernhollow Office Supplies Limited", "fernhollow"),
        number="100048827",
        date=("21/01/2026", "2026-01-21"),
        total=("$431.02", 431.02),
        layout="""
        ~ My account / Orders / Print

        # Tax Invoice #{number}
        Order #300091455, placed 19/01/2026
        Invoice date: {date}

        @ <0 <50
        * Sold to | Sold by
        Tidemark Surveying Ltd | {supplier}
        41 Bridge Street | 9 Quarry Road, Penrose
        Nelson 7010 | Auckland 1061
        Customer ID 18840 | GST no. 112-408-773

        @ <0 <50 >74 >84 >100
        * Product | SKU | Price | Qty | Subtotal
        A4 copy paper, carton of 5 | PAP-A4-80 | $36.50 | 4 | $146.00
        Black toner, high yield | TON-2450 | $164.00 | 1 | $164.00
        Lever arch file, blue | FIL-LA-BL | $4.40 | 12 | $52.80

        @ >84 >100
        Subtotal | $362.80
        Shipping and handling | $12.00
        Grand total (excl. GST) | $374.80
        GST 15% | $56.22
        * Grand total (incl. GST) | {total}

        Payment method: trade account, due on the 20th of the following month.
        ~ Unopened goods may be returned within 30 days. Write to orders@example.com.
        """,
    ),
    Invoice(
        file="ARINV_662950.txt",
        language="en-US",
        supplier=("PRAIRIEBOLT FASTENER CO.", "prairiebolt"),
        number="662950-01",
        date=("11/14/25", "2025-11-14"),
        total=("569.03", 569.03),
        layout="""
        @ <0 >100
        {supplier} | *** INVOICE ***
        1900 RAIL YARD RD | PAGE 1
        WICHITA KS 67219

        @ <0 <50
        SOLD TO: | SHIP TO:
        FLINTROCK TRAILER WORKS | FLINTROCK TRAILER WORKS
        PO BOX 310 | 52 COUNTY RD 9, DOCK B
        EMPORIA KS 66801 | EMPORIA KS 66801

        @ <0 <16 <34 <52 <68 <86
        CUST NO | INV NO | INV DATE | CUST PO | SHIP DATE | TERMS
        04471 | {number} | {date} | 88-1409 | 11/13/25 | NET 30

        @ <0 <14 >66 >82 >100
        ---
        ITEM | DESCRIPTION | SHIP | PRICE | EXTENSION
        ---
        HB5-0820 | HEX BOLT 1/2 X 2 GR5 | 500 | 0.48 | 240.00
        LN-0813 | LOCK NUT 1/2-13 | 500 | 0.19 | 95.00
        FW-0800 | FLAT WASHER 1/2 | 1000 | 0.07 | 70.00
        DB-1732 | DRILL BIT 17/32 | 6 | 15.50 | 93.00
        ---

        @ >82 >100
        MERCHANDISE | 498.00
        FREIGHT | 33.68
        SALES TAX | 37.35
        INVOICE TOTAL | {total}

        PLEASE SHOW THE INVOICE NUMBER ON YOUR CHECK.
        NO RETURNS WITHOUT PRIOR AUTHORIZATION.
        """,
    ),
    Invoice(
        file="Your hosting invoice.eml",
        language="en-GB",
        supplier=("Nimbuswick Hosting Ltd", "nimbuswick"),
        number="NW-284410",
        date=("Thursday, 1 May 2025", "2025-05-01"),
        total=("£117.59 GBP", 117.59),
        layout="""
        Dear Pebble & Pine Interiors,

        This is your VAT invoice, issued on {date}.

        Invoice {number}
        Client ID: 30917
        Due date: Thursday, 15 May 2025

        @ <0 >100
        ---
        Managed server (15/05/2025 - 14/06/2025) | £74.00 GBP
        Daily backups (15/05/2025 - 14/06/2025) | £9.00 GBP
        Domain renewal, one year | £14.99 GBP
        ---
        Sub total | £97.99 GBP
        20.00% VAT | £19.60 GBP
        Total | {total}

        Your card ending 4410 will be charged on the due date.
        You can change your payment method at https://clients.example.com.

        Kind regards,
        Billing Team
        {supplier}
        5 Millpond Square, Reading RG1 8EQ
        VAT no. GB 306 7714 52
        """,
        mail=Mail(
            sender="Nimbuswick Billing <billing@example.com>",
            to="accounts@example.com",
            sent="Thu, 01 May 2025 06:05:11 +0100",
            subject="Your hosting invoice",
        ),
    ),
    Invoice(
        file="Fwd catering for the launch.eml",
        language="en-ZA",
        supplier=("Karoo Ember Catering (Pty) Ltd", "karoo ember"),
        number="KE1594",
        date=("2025/10/27", "2025-10-27"),
        total=("R 27 945.00", 27945.00),
        layout="""
        # Tax Invoice

        @ <0 <20
        NUMBER: | {number}
        DATE: | {date}
        QUOTE REF: | QU0881
        DUE DATE: | 2025/11/10

        @ <0 <52
        ~ FROM | TO
        * {supplier} | Tablecloud Analytics (Pty) Ltd
        VAT no: 4180277351 | VAT no: 4930118264
        17 Salt River Road | 3rd Floor, 40 Loop Street
        Cape Town 7925 | Cape Town 8001

        Product launch held on 23 October 2025

        @ <0 >60 >80 >100
        * Description | Qty | Excl. price | Excl. total
        ---
        Canapé menu, per guest | 80 | R 215.00 | R 17 200.00
        Soft drinks and coffee | 80 | R 45.00 | R 3 600.00
        Waiting staff | 4 | R 650.00 | R 2 600.00
        Glassware hire | 1 | R 900.00 | R 900.00
        ---

        @ <0 >80 >100
        Payment by EFT | Total exclusive: | R 24 300.00
        Account 6200 4471 905 | Total VAT (15%): | R 3 645.00
        * Branch code 000655 | Grand total: | {total}
        """,
        mail=Mail(
            sender="Office <office@example.com>",
            to="bookkeeping@example.com",
            sent="Wed, 29 Oct 2025 09:42:30 +0200",
            subject="Fwd: catering for the launch",
            carries="Tax Invoice KE1594.pdf",
            note="Hi,\n\nThe caterer's invoice is attached. Please book it to marketing.\n\nThanks\n",
        ),
    ),
    Invoice(
        file="document (4).pdf",
        language="en-SG",
        supplier=("Straitsline Calibration Pte. Ltd.", "straitsline"),
        number="SC2512-044",
        date=("15 DEC 2025", "2025-12-15"),
        total=("S$1,231.70", 1231.70),
        layout="""
        @ <25
        # {supplier}
        ~ 21 Woodlands Close #05-18, Singapore 737854
        ~ UEN / GST Reg. No. 201744182K

        @ <0 <60 <78
        * Messrs | TAX INVOICE
        Orchid Reef Precision Pte. Ltd. | No. | : {number}
        8 Tuas Avenue 3 | Date | : {date}
        Singapore 639407 | Your P/O | : ORP-77310
        Attn: Accounts Payable | Our D/O | : DO2512-031
        | Terms | : 30 days

        @ <0 <7 >66 >83 >100
        ---
        * S/N | Description | Qty | U/Price | Amount
        ---
        1 | Calibration of digital caliper | 8 | 45.00 | 360.00
        ~ | Certificates 25-8801 to 25-8808
        2 | Calibration of torque wrench | 5 | 78.00 | 390.00
        ~ | Certificates 25-8809 to 25-8813
        3 | On-site check of surface plate | 1 | 380.00 | 380.00
        ---

        @ >83 >100
        Sub-total | S$1,130.00
        Add GST 9% | S$101.70
        * Amount payable | {total}

        Next calibration is due on 09 DEC 2026.
        Cheques should be crossed and made payable to {supplier}
        ~ This is a computer-generated invoice. No signature is required.
        """,
    ),
    Invoice(
        file="Brand refresh - invoice 58.docx",
        language="en-US",
        supplier=("Paper Heron Studio", "paper heron"),
        number="058",
        date=("Jan. 8, 2026", "2026-01-08"),
        total=("$4,275.00", 4275.00),
        layout="""
        # Invoice {number}
        {date}

        * Prepared for
        Juniper Tap Cidery LLC
        301 River Road, Hood River, OR 97031

        * Project
        Brand refresh, as set out in proposal P-112 of Nov. 10, 2025

        @ <0 >64 >80 >100
        * Work | Hours | Rate | Fee
        Logo refinement | 14 | $95 | $1,330.00
        Label artwork, four varieties | 22 | $95 | $2,090.00
        Brand guide and print-ready files | 9 | $95 | $855.00
        Sales tax | | | None
        * Total due | 45 | | {total}

        Please pay by Feb. 7, 2026, by ACH or check. Usage rights transfer on payment.

        Thank you for working with us!

        * {supplier}
        1428 SE Alder Street, Portland, OR 97214
        hello@example.com · (503) 555-0177
        """,
    ),
    Invoice(
        file="folio_88213.pdf",
        language="en-AE",
        supplier=("Dunecrest Hotel LLC", "dunecrest"),
        number="5120977",
        date=("18-SEP-25", "2025-09-18"),
        total=("2,157.75", 2157.75),
        layout="""
        @ >100
        # {supplier}
        Corniche Road, PO Box 44180, Abu Dhabi, UAE
        TRN 100441827700003

        @ <0 <58 >100
        * TAX INVOICE
        Windlass Marine Services Ltd | Room No. | 1412
        12 Dock Street | Arrival | 15-SEP-25
        Aberdeen AB11 5DQ | Departure | 18-SEP-25
        United Kingdom | Confirmation No. | 73300418
        | Folio No. | 88213
        | Invoice No. | {number}
        | Invoice Date | {date}

        @ <0 <18 >80 >100
        * Date | Description | Charges AED | Credits AED
        ---
        15-SEP-25 | Accommodation | 609.00
        15-SEP-25 | Terrace restaurant, dinner | 204.75
        16-SEP-25 | Accommodation | 609.00
        17-SEP-25 | Laundry | 126.00
        17-SEP-25 | Accommodation | 609.00
        18-SEP-25 | Company card ending 0932 | | 2,157.75
        ---

        @ <55 >100
        Total excluding VAT | AED 2,055.00
        VAT 5% | AED 102.75
        * Total including VAT | AED {total}
        Balance | AED 0.00

        Thank you for staying with us.
        ~ Rates include service charge and local fees. reservations@example.com
        """,
    ),
    Invoice(
        file="Rechnung_2025-0716.pdf",
        language="de-DE",
        supplier=("Lindenfunk Elektrotechnik GmbH", "lindenfunk"),
        number="2025-0716",
        date=("04.06.2025", "2025-06-04"),
        total=("1.767,86 €", 1767.86),
        layout="""
        ~ {supplier} · Am Mühlgraben 12 · 34123 Kassel

        @ <0 <62 >100
        Hausverwaltung Auenblick KG | Kundennummer | 10482
        Parkstraße 31 | Auftrag | A-25-0533
        34119 Kassel | Leistungsdatum | 27.05.2025
        | Datum | {date}

        # Rechnung Nr. {number}
        Objekt: Gartenweg 8, Treppenhaus und Keller

        Sehr geehrte Damen und Herren,
        für die ausgeführten Arbeiten berechnen wir Ihnen:

        @ <0 <7 >66 >83 >100
        * Pos. | Bezeichnung | Menge | Einzelpreis | Gesamtpreis
        ---
        1 | LED-Deckenleuchte mit Sensor | 9 Stk. | 84,50 | 760,50
        2 | Mantelleitung NYM-J 3x1,5 | 45 m | 1,38 | 62,10
        3 | Monteurstunden | 10 Std. | 62,50 | 625,00
        4 | Anfahrt | 1 | 38,00 | 38,00
        ---

        @ <55 >100
        Nettobetrag | 1.485,60 €
        zzgl. 19 % USt. | 282,26 €
        * Rechnungsbetrag | {total}

        Zahlbar bis 11.06.2025 mit 2 % Skonto (1.732,50 €) oder bis 04.07.2025 ohne Abzug.
        Im Rechnungsbetrag sind Lohnkosten von 743,75 € brutto enthalten.

        @ <0 <36 <66
        ---
        ~ {supplier} | Amtsgericht Kassel HRB 90417 | IBAN DE00 5200 0000 0041 8827 10
        ~ info@example.com | USt-IdNr. DE281904417 | Steuernummer 026 238 41190
        """,
    ),
    Invoice(
        file="scan0042.pdf",
        language="de-CH",
        supplier=("Firnlicht Treuhand AG", "firnlicht"),
        number="RE-04193",
        date=("10. Juli 2025", "2025-07-10"),
        total=("3'140.30", 3140.30),
        layout="""
        * {supplier}
        Seestrasse 48, 3600 Thun
        CHE-214.880.417 MWST

        @ <60
        Velowerk Aarebogen GmbH
        Industrieweg 5
        3612 Steffisburg

        @ <60
        Thun, {date}

        # Honorarrechnung {number}
        Mandat 2208, Leistungen vom 01.04.2025 bis 30.06.2025

        @ <0 >64 >80 >100
        * Leistung | Stunden | Ansatz | Betrag CHF
        ---
        Finanzbuchhaltung | 11.50 | 130.00 | 1'495.00
        Lohnadministration | 4.00 | 130.00 | 520.00
        Jahresabschluss 2024 | 4.50 | 185.00 | 832.50
        Spesen | | | 57.50
        ---
        Zwischentotal | | | 2'905.00
        MWST 8.1 % | | | 235.30
        * Total inkl. MWST | | | {total}

        Zahlbar innert 30 Tagen netto. Besten Dank für Ihr Vertrauen.

        @ <0 <18 <48
        ---
        * Zahlteil | | Konto / Zahlbar an
        | | CH00 3000 0001 4418 2770 5
        Währung | Betrag | {supplier}, 3600 Thun
        CHF | 3 140.30 | Referenz 00 00000 02208 00000 00041 93007
        """,
    ),
    Invoice(
        file="AR251873.html",
        language="de-AT",
        supplier=("Kaffeerösterei Almdunst e.U.", "almdunst"),
        number="AR251873",
        date=("13. Jänner 2026", "2026-01-13"),
        total=("€ 616,32", 616.32),
        layout="""
        # Rechnung

        @ <0 <50
        * Rechnungsadresse | Lieferadresse
        Gasthof Zur Murbrücke GmbH | Gasthof Zur Murbrücke, Küche
        Hauptplatz 9, 8130 Frohnleiten | Ufergasse 2, 8130 Frohnleiten

        @ <0 <25 <50 <75
        * Bestellnummer | Bestelldatum | Rechnungsnummer | Rechnungsdatum
        W-60418 | 9. Jänner 2026 | {number} | {date}

        @ <0 >58 >70 >85 >100
        * Artikel | Menge | USt. | Preis netto | Summe netto
        Hausmischung, ganze Bohne, 1 kg | 18 | 20 % | € 22,40 | € 403,20
        Entkoffeiniert, 500 g | 4 | 20 % | € 13,90 | € 55,60
        Reinigungstabletten, Dose | 2 | 20 % | € 27,40 | € 54,80
        Versand | 1 | 20 % | € 0,00 | € 0,00

        @ >85 >100
        Summe netto | € 513,60
        20 % USt. | € 102,72
        * Gesamtsumme brutto | {total}

        Das Lieferdatum entspricht dem Rechnungsdatum.
        Wir ziehen den Betrag am 27. Jänner 2026 per SEPA-Lastschrift ein (Mandat M-2041).

        Herzlichen Dank für Ihre Bestellung!
        {supplier}

        ~ Lendkai 71, 8020 Graz · FN 504418 t · UID ATU74418206 · shop.example.com
        """,
    ),
    Invoice(
        file="Ihre Rechnung Februar.eml",
        language="de-DE",
        supplier=("Wellenhain Telekommunikation GmbH & Co. KG", "wellenhain"),
        number="R0088412736",
        date=("05.03.2025", "2025-03-05"),
        total=("169,27 EUR", 169.27),
        layout="""
        # Ihre Rechnung für Februar 2025

        Architekturbüro Nordgiebel PartG
        Speicherstraße 4, 18055 Rostock

        @ <0 <40
        Kundenkonto: | 550 918 224
        Rechnungs-Nr.: | {number}
        Rechnungsdatum: | {date}
        Abrechnungszeitraum: | 01.02.2025 bis 28.02.2025

        @ <0 >100
        * Leistung | Netto
        Glasfaser Business 500 | 79,90 EUR
        Mobilfunk Team, 3 Karten | 59,70 EUR
        Verbindungen ins Ausland | 12,64 EUR
        Treuerabatt | -10,00 EUR
        Summe netto | 142,24 EUR
        Umsatzsteuer 19 % | 27,03 EUR
        * Zu zahlender Betrag | {total}

        Den Betrag buchen wir am 12.03.2025 von Ihrem Konto ab.
        Ihren Einzelverbindungsnachweis finden Sie unter kunden.example.com.

        Freundliche Grüße
        Ihr Kundenservice

        ~ {supplier}, Werftallee 20, 24143 Kiel
        ~ Amtsgericht Kiel HRA 90772, USt-IdNr. DE309441870
        """,
        mail=Mail(
            sender="Wellenhain Kundenservice <rechnung@example.com>",
            to="buchhaltung@example.com",
            sent="Wed, 05 Mar 2025 14:20:03 +0100",
            subject="Ihre Rechnung für Februar 2025",
            carries="html",
        ),
    ),
    Invoice(
        file="Facture FA2503-0218.pdf",
        language="fr-FR",
        supplier=("Imprimerie du Cormoran Bleu SARL", "cormoran bleu"),
        number="FA2503-0218",
        date=("24/03/2025", "2025-03-24"),
        total=("1 528,80 €", 1528.80),
        layout="""
        @ <0 >100
        * {supplier} | FACTURE N° {number}
        18 quai des Chantiers | du {date}
        44200 Nantes | Code client : 411SEL
        contact@example.com

        @ <56
        * Les Salines d'Argent SAS
        7 route des Marais
        44350 Guérande

        Suivant devis DE2502-0147 accepté le 03/03/2025. Bon de livraison 8841 du 20/03/2025.

        @ <0 >62 >80 >100
        * Désignation | Quantité | P.U. HT | Montant HT
        ---
        Catalogue A5, 24 pages, quadri | 500 | 1,64 | 820,00
        Dépliant 3 volets, 170 g | 2 000 | 0,15 | 300,00
        Contrôle des fichiers et épreuve | 1 | 110,00 | 110,00
        Livraison | 1 | 44,00 | 44,00
        ---

        @ >16 >34 >54 >76 >100
        * Total HT | Taux TVA | Montant TVA | Total TTC | Net à payer
        1 274,00 € | 20,00 % | 254,80 € | {total} | {total}

        Règlement par virement, échéance le 30/04/2025.
        IBAN FR00 0000 4418 2700 0912 3355 071

        ~ Pas d'escompte. Pénalités de retard : trois fois le taux légal. Indemnité de recouvrement : 40 €.
        ~ SARL au capital de 25 000 € - SIRET 441 882 706 00027 - TVA FR 31 441882706
        """,
    ),
    Invoice(
        file="déneigement décembre.docx",
        language="fr-CA",
        supplier=("Déneigement Boréalpin inc.", "boréalpin"),
        number="6742",
        date=("1er décembre 2025", "2025-12-01"),
        total=("1 879,84 $", 1879.84),
        layout="""
        # {supplier}
        920, rue des Érables, Lévis (Québec) G6V 3K8
        Téléphone : 418 555-0163

        @ <0 <60
        * Facturé à : | Facture no {number}
        Clinique vétérinaire du Cap-Givré | Date : {date}
        55, boulevard de la Rive | Contrat : H25-118
        Lévis (Québec) G6W 6N6 | Échéance : 31 décembre 2025

        @ <0 >62 >80 >100
        * Description | Qté | Prix | Montant
        Déneigement du stationnement, novembre | 1 | 1 150,00 $ | 1 150,00 $
        Épandage d'abrasif, 18 et 26 novembre | 2 | 145,00 $ | 290,00 $
        Pose de balises | 1 | 195,00 $ | 195,00 $

        @ >80 >100
        Sous-total | 1 635,00 $
        TPS (5 %) | 81,75 $
        TVQ (9,975 %) | 163,09 $
        * Total | {total}

        Paiement par chèque ou par virement à paiements@example.com.
        Merci de votre confiance!

        ~ No TPS : 74418 2209 RT0001 - No TVQ : 1224418870 TQ0001
        """,
    ),
    Invoice(
        file="VEN_2025_00931.pdf",
        language="fr-BE",
        supplier=("Garage des Trois Écluses SRL", "trois écluses"),
        number="VEN/2025/00931",
        date=("16-10-2025", "2025-10-16"),
        total=("662,48", 662.48),
        layout="""
        @ <0 <55
        ~ Émetteur | Client
        * {supplier} | Fleurs et Ramures SA
        Chaussée de Mons 214 | Rue du Marché 6
        7100 La Louvière | 7060 Soignies
        TVA BE 0744.182.209 | TVA BE 0651.904.417

        # Facture {number}

        @ <0 <26 <52 <78
        * Date de facturation | Date d'échéance | Ordre de réparation | Kilométrage
        {date} | 31-10-2025 | OR 17752 | 94 310

        Camionnette 2-KLM-418, première mise en circulation le 22-04-2021

        @ <0 >64 >82 >100
        * Libellé | Qté | Prix unit. | Total HTVA
        ---
        Huile moteur 5W30, litre | 6,5 | 17,00 | 110,50
        Filtres à huile et à air | 1 | 52,40 | 52,40
        Plaquettes de frein avant | 1 | 118,60 | 118,60
        Main-d'œuvre, heure | 3,5 | 76,00 | 266,00
        ---

        @ <58 >100
        Base imposable | 547,50
        TVA 21 % | 114,98
        * Total TVAC (EUR) | {total}

        À verser sur le compte BE00 0014 4182 2709, communication +++250/0931/00418+++.
        ~ Prochain entretien à 120 000 km. Conditions générales : www.example.com
        """,
    ),
    Invoice(
        file="Fra. A-25-1402.pdf",
        language="es-ES",
        supplier=("Distribuciones Olivar de Brumas, S.L.", "olivar de brumas"),
        number="A-25/1402",
        date=("29/05/2025", "2025-05-29"),
        total=("784,59 €", 784.59),
        layout="""
        # {supplier}
        Polígono Los Llanos, nave 14 · 23009 Jaén
        CIF B23441882 · pedidos@example.com

        @ <52
        ~ DATOS DEL CLIENTE
        Taberna El Farol Verde, S.L.
        Calle del Agua, 27 · 18005 Granada
        CIF B18904417

        @ <0 <22 <44 <66
        * FACTURA | FECHA | CLIENTE | FORMA DE PAGO
        {number} | {date} | 430217 | Recibo a 30 días

        @ <0 >58 >72 >84 >100
        * Concepto | Cantidad | Precio | % IVA | Importe
        ---
        ~ Albarán 5528 de 14/05/2025
        Aceite de oliva virgen extra, 5 l | 12 | 36,50 | 4 | 438,00
        Aceituna aliñada, cubo de 4 kg | 8 | 17,25 | 10 | 138,00
        ~ Albarán 5671 de 26/05/2025
        Vinagre de vino, 2 l | 10 | 6,80 | 10 | 68,00
        Servilletas, caja | 3 | 28,23 | 21 | 84,69
        ---

        @ >20 >36 >54 >100
        * Base imponible | % IVA | Cuota | TOTAL FACTURA
        438,00 | 4 | 17,52 | {total}
        206,00 | 10 | 20,60
        84,69 | 21 | 17,78

        Vencimiento: 28/06/2025
        ~ Inscrita en el Registro Mercantil de Jaén, tomo 518, folio 92, hoja J-20441.
        """,
    ),
    Invoice(
        file="factura_renta_equipo.html",
        language="es-MX",
        supplier=("Maquinaria Cerro Cobalto, S.A. de C.V.", "cerro cobalto"),
        number="MC-8826",
        date=("7 de agosto de 2025", "2025-08-07"),
        total=("$34,452.00", 34452.00),
        layout="""
        @ <0 >100
        # Factura | {number}
        Tipo de comprobante: Ingreso | Fecha de emisión: {date}

        * Emisor
        {supplier}
        RFC: MCC140522KT8 · Régimen fiscal: 601
        Av. de las Torres 1450, 76120 Querétaro, Qro.

        * Receptor
        Constructora Valle Alto del Bajío, S.A. de C.V.
        RFC: CVA090311PL4 · Uso: G03 Gastos en general
        Orden de compra: OC-3391

        @ <0 <10 <22 >82 >100
        * Cant. | Unidad | Descripción | Valor unitario | Importe
        5 | Día | Renta de retroexcavadora, 28 de julio a 1 de agosto | $4,600.00 | $23,000.00
        5 | Día | Renta de compactadora | $700.00 | $3,500.00
        2 | Servicio | Traslado a obra | $1,600.00 | $3,200.00

        @ >82 >100
        Subtotal | $29,700.00
        IVA trasladado 16% | $4,752.00
        * Total MXN | {total}

        Treinta y cuatro mil cuatrocientos cincuenta y dos pesos 00/100 M.N.
        Fecha límite de pago: 22 de agosto de 2025

        ~ Método de pago: PPD. No. de certificado: 00001000000704418822
        """,
    ),
    Invoice(
        file="Fattura_312_2025.pdf",
        language="it-IT",
        supplier=("Officine Meccaniche Valdombra S.r.l.", "valdombra"),
        number="312/2025",
        date=("18/04/2025", "2025-04-18"),
        total=("€ 4.117,50", 4117.50),
        layout="""
        @ <0 <56
        * {supplier} | Spett.le
        Via dell'Artigianato 33 | Pompe Rivachiara S.p.A.
        25065 Lumezzane (BS) | Viale delle Industrie 102
        P. IVA e C.F. 03441880985 | 24040 Osio Sopra (BG)
        amministrazione@example.com | P. IVA 02904417163

        @ <0 <28 <46 <66
        ---
        ~ TIPO DOCUMENTO | NUMERO | DATA | PAGAMENTO
        Fattura differita | {number} | {date} | Ri.Ba. 60 gg f.m.
        ---

        Rif. Vs. ordine n. 774 del 21/03/2025 - Ns. DDT n. 405 del 11/04/2025

        @ <0 <46 >64 >78 >92 >100
        * Descrizione | U.M. | Q.tà | Prezzo | Importo | IVA
        Albero inox, disegno 4418 | pz | 60 | 31,50 | 1.890,00 | 22
        Flangia tornita DN80 | pz | 75 | 16,80 | 1.260,00 | 22
        Attrezzaggio macchina | n | 1 | 180,00 | 180,00 | 22
        Imballo e trasporto | n | 1 | 45,00 | 45,00 | 22
        ---

        @ <0 >78 >100
        Scadenza: 30/06/2025 | Totale imponibile | € 3.375,00
        | Imposta 22% | € 742,50
        * | Totale documento | {total}

        ~ Copia di cortesia. L'originale è disponibile nel Sistema di Interscambio.
        ~ Capitale sociale € 80.000,00 i.v. - REA BS-534418
        """,
    ),
    Invoice(
        file="traduzioni_nov.txt",
        language="it-IT",
        supplier=("Pontelingua Traduzioni S.n.c.", "pontelingua"),
        number="147/T",
        date=("28 novembre 2025", "2025-11-28"),
        total=("1.098,00", 1098.00),
        layout="""
        {supplier}
        Via dei Portici 19, 40126 Bologna
        Partita IVA 04418821205

        @ <50
        Spett.le
        Ceramiche Lunarossa S.r.l.
        Via delle Fornaci 8
        41049 Sassuolo (MO)
        P. IVA 03177290364

        Fattura n. {number} del {date}

        Oggetto: catalogo 2026, preventivo n. 203 del 4 novembre 2025

        @ <0 >100
        ---
        Traduzione in tedesco, 18 cartelle a 26,00 | 468,00
        Traduzione in francese, 18 cartelle a 24,00 | 432,00
        ---
        Imponibile | 900,00
        IVA 22% | 198,00
        TOTALE FATTURA EUR | {total}

        Pagamento con bonifico entro il 29 dicembre 2025.
        IBAN IT00 A000 0002 4000 0004 4188 212
        Per informazioni: contabilita@example.com
        """,
    ),
    Invoice(
        file="Factuur 20250377.pdf",
        language="nl-NL",
        supplier=("Hoveniersbedrijf De Wilgenkrans B.V.", "wilgenkrans"),
        number="20250377",
        date=("14 mei 2025", "2025-05-14"),
        total=("€ 1.471,03", 1471.03),
        layout="""
        @ >100
        * {supplier}
        Polderweg 62, 3828 PE Hoogland
        KvK 64418820
        Btw NL855441882B01

        Kinderopvang Het Vlindernest
        T.a.v. de administratie
        Beukenlaan 15
        3818 GK Amersfoort

        # Factuur

        @ <0 <20 <55 <77
        Factuurnummer: | {number} | Debiteurnummer: | 1146
        Factuurdatum: | {date} | Vervaldatum: | 28 mei 2025

        Betreft: voorjaarsonderhoud speeltuin, uitgevoerd in week 19

        @ <0 <12 >72 >83 >100
        * Aantal | Omschrijving | Prijs | Btw | Bedrag
        ---
        16 uur | Snoeien en onderhoud | € 52,50 | 21% | € 840,00
        40 st. | Vaste planten | € 4,25 | 9% | € 170,00
        3 m3 | Speelzand | € 52,53 | 21% | € 157,59
        1 | Afvoer groenafval | € 65,00 | 21% | € 65,00
        ---

        @ >83 >100
        Totaal excl. btw | € 1.232,59
        9% btw over € 170,00 | € 15,30
        21% btw over € 1.062,59 | € 223,14
        * Te betalen | {total}

        Graag binnen 14 dagen overmaken naar NL00 BANK 0441 8820 17, met vermelding van het factuurnummer.
        """,
    ),
    Invoice(
        file="download.pdf",
        language="nl-BE",
        supplier=("Scheldewacht Beveiliging NV", "scheldewacht"),
        number="VF25-11208",
        date=("30/09/2025", "2025-09-30"),
        total=("1.046,65 EUR", 1046.65),
        layout="""
        # FACTUUR {number}

        @ <0 <20 <58
        Datum | {date} | Drukwerk Zilverspar BV
        Klantnummer | K-07731 | Nijverheidslaan 40
        Contract | C-2022-418 | 9160 Lokeren
        Vervaldag | 30/10/2025 | BTW BE 0812.904.417

        @ <0 >66 >82 >100
        * Omschrijving | Aantal | Eenheidsprijs | Totaal
        ---
        Aansluiting meldkamer, per maand | 3 | 65,00 | 195,00
        ~ Periode 01/10/2025 tot 31/12/2025
        Jaarlijks onderhoud alarmsysteem | 1 | 385,00 | 385,00
        Interventie na alarm op 13/09/2025 | 1 | 135,00 | 135,00
        Vervanging bewegingsdetector | 2 | 75,00 | 150,00
        ---

        @ <55 >100
        Maatstaf van heffing | 865,00 EUR
        Btw 21% | 181,65 EUR
        * Totaal inclusief btw | {total}

        Gelieve te betalen op rekening BE00 7330 4418 8209 van {supplier}.
        Gestructureerde mededeling: +++025/1120/80731+++

        ---
        ~ {supplier} - Dokstraat 88, 9000 Gent - BTW BE 0466.441.882 - RPR Gent
        ~ facturatie@example.com - Algemene voorwaarden op www.example.com
        """,
    ),
    Invoice(
        file="FT_2025A_641.pdf",
        language="pt-PT",
        supplier=("Lavandaria Maré Alva, Lda.", "maré alva"),
        number="FT 2025A/641",
        date=("2025-07-31", "2025-07-31"),
        total=("1.088,55", 1088.55),
        layout="""
        @ <0 >100
        * {supplier} | Fatura n.º {number}
        Rua das Gaivotas, 120 | Original
        8700-281 Olhão
        Contribuinte: 514418820

        @ <55
        Exmos. Senhores
        Hospedaria Açoteia Branca, Lda.
        Largo da Fonte, 3
        8800-407 Tavira

        @ <0 <22 <44 <64 <84
        * Data de emissão | Vencimento | V/ Contribuinte | Cliente n.º | Moeda
        {date} | 2025-08-30 | 509904417 | 88 | EUR

        @ <0 <12 >62 >76 >86 >100
        * Artigo | Descrição | Qtd. | Preço | IVA | Valor
        ---
        L01 | Lençóis e fronhas, kg | 380 | 1,35 | 23% | 513,00
        L02 | Toalhas de banho, kg | 240 | 1,20 | 23% | 288,00
        T01 | Recolha e entrega | 12 | 7,00 | 23% | 84,00
        ---

        @ <0 <62 >100
        Serviços prestados de 1 a 31 de julho. | Total ilíquido | 885,00
        Pagamento por transferência bancária. | Descontos | 0,00
        IBAN PT00 0000 0441 8820 0017 3305 4 | Total de IVA | 203,55
        * | Total a pagar (EUR) | {total}

        ~ ATCUD: JF4K8R2T-641 - Processado por programa certificado n.º 0000/AT
        """,
    ),
    Invoice(
        file="Faktura_40592.pdf",
        language="sv-SE",
        supplier=("Norrglimt Arbetskläder AB", "norrglimt"),
        number="40592",
        date=("2025-11-06", "2025-11-06"),
        total=("14 119,00", 14119.00),
        layout="""
        @ <0 <62
        # {supplier} | Faktura

        @ <0 <62 >100
        Granudden Bygg AB | Fakturadatum | {date}
        Verkstadsgatan 7 | Fakturanr | {number}
        903 40 Umeå | OCR | 4059271

        @ <0 <20 <55 <78
        Kundnr | 2184 | Betalningsvillkor | 30 dagar
        Ert ordernr | 25-771 | Förfallodatum | 2025-12-06
        Leveransdatum | 2025-11-04 | Dröjsmålsränta | 10 %

        @ <0 <12 >66 >82 >100
        * Artnr | Benämning | Antal | À-pris | Summa
        ---
        4410 | Vinterjacka, varsel klass 3 | 5 | 1 290,00 | 6 450,00
        2275 | Hantverksbyxa | 5 | 749,00 | 3 745,00
        9001 | Tryck av logotyp | 10 | 89,00 | 890,00
        9900 | Frakt | 1 | 210,00 | 210,00
        ---

        @ >18 >40 >64 >100
        * Exkl. moms | Moms 25 % | Öresavrundning | ATT BETALA SEK
        11 295,00 | 2 823,75 | 0,25 | {total}

        @ <0 <36 <68
        ---
        ~ {supplier} | Org.nr 556944-1882 | Bankgiro 5044-1882
        ~ Lagervägen 3, 931 36 Skellefteå | Momsreg.nr SE556944188201 | Godkänd för F-skatt
        ~ faktura@example.com
        """,
    ),
]

if __name__ == "__main__":
    save_set(INVOICES)
