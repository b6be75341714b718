"""Thirty model-written and model-labelled supplier invoices; all firms in them are fictional."""

from invoice_files import Invoice, Mail, save_set

INVOICES = [
    Invoice(
        "01.pdf",
        "en-GB",
        ("Tarnmoor Packaging Ltd", "tarnmoor"),
        "SI-208841",
        ("14/03/2025", "2025-03-14"),
        ("£612.96", 612.96),
        """
        @ <0 >100
        # {supplier} | INVOICE
        ~ Unit 9, Canal Wharf Estate, Leeds LS12 4QT
        ~ Tel 0113 496 0182   sales@tarnmoor.example

        @ <0 <58 >100
        * Invoice To
        Little Heron Candles Ltd | Invoice No | {number}
        3 Maltings Yard | Invoice/Tax Date | {date}
        Ripon | Your Order No | PO-1172
        HG4 1AJ | Account No | LIT004

        @ <0 <14 >66 >83 >100
        * Code | Description | Qty | Price | Net
        ---
        DW305 | Double wall carton 305x229x152 | 400 | 0.68 | 272.00
        TP48 | Kraft paper tape 48mm | 36 | 2.45 | 88.20
        VF15 | Paper void fill, roll | 4 | 33.15 | 132.60

        @ <60 >100
        Goods | £492.80
        Carriage | £18.00
        VAT at 20% | £102.16
        * Invoice Total | {total}

        ~ Terms: 30 days end of month. BACS to sort code 40-71-93, account 51820467.
        ~ Shortages must be reported within 3 days. Title remains with the seller until paid in full.
        ~ Registered in England No. 07731958. VAT Reg No. GB 214 8837 05
        """,
    ),
    Invoice(
        "02.pdf",
        "de",
        ("Quellhorst Bürobedarf GmbH", "quellhorst"),
        "RE25-03317",
        ("06.03.2025", "2025-03-06"),
        ("331,18 €", 331.18),
        """
        @ >100
        # QUELLHORST
        ~ Alles fürs Büro seit 1987

        ~ {supplier} · Am Gleisbogen 12 · 33609 Bielefeld
        Planwerk Uferlinie GmbH
        Buchhaltung
        Hafenweg 40
        48155 Münster

        # Rechnung

        @ <0 <27 <50 <75
        ~ Rechnungsnummer | Kundennummer | Rechnungsdatum | Lieferdatum
        {number} | 40662 | {date} | 04.03.2025

        @ <0 <7 >66 >83 >100
        * Pos. | Artikel | Menge | Einzelpreis | Gesamt
        ---
        1 | Kopierpapier A4, 80 g, 500 Blatt | 20 | 4,79 € | 95,80 €
        2 | Toner schwarz, 6.000 Seiten | 2 | 72,50 € | 145,00 €
        3 | Ordner 80 mm, blau | 15 | 2,50 € | 37,50 €
        ---
        | Nettobetrag | | | 278,30 €
        | zzgl. 19 % MwSt. | | | 52,88 €
        * | Rechnungsbetrag | | | {total}

        Zahlbar bis 16.03.2025 mit 2 % Skonto (324,56 €) oder bis 05.04.2025 ohne Abzug.

        @ <0 <34 <66
        ~ Amtsgericht Bielefeld | Telefon 0521 55 70 18-0 | Wiesentaler Volksbank eG
        ~ HRB 38216 | USt-IdNr. DE281946073 | DE41 4806 0099 0031 7755 00
        """,
    ),
    Invoice(
        "03.docx",
        "en-US",
        ("Paper Kestrel Design LLC", "kestrel"),
        "1047",
        ("March 3, 2025", "2025-03-03"),
        ("$2,835.00", 2835.00),
        """
        # INVOICE

        * {supplier}
        418 SE Alder Court, Studio 6
        Portland, OR 97214
        (503) 555-0148

        Invoice #{number}
        Date: {date}

        * Bill to:
        Switchback Cider Works, Inc.
        Attn: Accounts Payable
        77 Orchard Spur Road, Hood River, OR 97031

        Project: Spring seasonal can labels (estimate 312, approved January 27, 2025)

        @ <0 >64 >82 >100
        * Service | Hours | Rate | Amount
        Concept sketches, three directions | 9 | $105.00 | $945.00
        Illustration and label layout | 14.5 | $105.00 | $1,522.50
        Prepress and printer coordination | 3.5 | $105.00 | $367.50
        * Total | | | {total}

        Payment is due within 15 days. Please make checks payable to {supplier}.
        Usage rights transfer on receipt of full payment. Thank you for your business!
        """,
    ),
    Invoice(
        "04.eml",
        "en-US",
        ("Stackwillow, Inc.", "stackwillow"),
        "7C41E9B2-0014",
        ("March 1, 2025", "2025-03-01"),
        ("$217.46", 217.46),
        """
        # Your March invoice is ready

        Thanks for using Stackwillow. We'll charge the card ending in 4417 on the due date.

        @ <0 <30
        Invoice number | {number}
        Date of issue | {date}
        Date due | March 8, 2025

        @ <0 <50
        * {supplier} | Bill to
        900 Foundry Street, Floor 4 | Brightgully Engineering PLLC
        Denver, Colorado 80205 | 2210 Mesa Verde Trail
        United States | Austin, Texas 78745

        @ <0 >62 >80 >100
        ~ Description | Qty | Unit price | Amount
        Team plan (Mar 1 – Mar 31, 2025) | 12 | $15.00 | $180.00
        Additional storage, 500 GB | 2 | $12.00 | $24.00
        Subtotal | | | $204.00
        Sales tax (8.25% on $163.20) | | | $13.46
        * Amount due | | | {total}

        ~ Questions? Write to billing@stackwillow.example. You can change your plan under Settings.
        """,
        Mail(
            "Stackwillow Billing <billing@stackwillow.example>",
            "ap@brightgully.example",
            "Sat, 01 Mar 2025 08:02:11 -0700",
            "Your Stackwillow invoice for March",
            "html",
        ),
    ),
    Invoice(
        "05.pdf",
        "fr",
        ("Imprimerie du Pont-Sablé", "pont-sablé"),
        "F2503-0192",
        ("18/03/2025", "2025-03-18"),
        ("1 074,00 €", 1074.00),
        """
        # {supplier}
        27 rue des Teinturiers
        44200 Nantes
        Tél. 02 61 91 44 07

        @ <56
        * Conserverie Belle Écume SAS
        8 quai des Sardiniers
        44420 La Turballe

        * FACTURE N° {number} du {date}
        Code client : 411BELLE - Devis D2502-0077 accepté le 24/02/2025
        Bon de livraison 5531 du 14/03/2025

        @ <0 >64 >82 >100
        * Désignation | Qté | P.U. HT | Montant HT
        ---
        Dépliants 3 volets, quadri, 170 g | 3 000 | 0,18 | 540,00
        Affiches 40 x 60 cm | 100 | 2,35 | 235,00
        Mise en page et BAT | 2 | 60,00 | 120,00

        @ >18 >38 >58 >100
        * Total HT | Taux TVA | Montant TVA | Total TTC
        895,00 € | 20 % | 179,00 € | {total}

        Règlement par virement, échéance le 17/04/2025
        IBAN FR76 1470 9000 3100 4418 2650 337

        ~ Pénalités de retard : 3 fois le taux légal. Indemnité forfaitaire de recouvrement : 40 €.
        ~ SARL au capital de 25 000 € - SIRET 519 407 263 00021 - TVA FR38 519407263
        """,
    ),
    Invoice(
        "06.txt",
        "en-US",
        ("GRANITE FORK FASTENER SUPPLY CO.", "granite fork"),
        "5528190-01",
        ("03/19/25", "2025-03-19"),
        ("402.24", 402.24),
        """
        @ <0 >100
        {supplier} | ** INVOICE **
        1650 INDUSTRIAL PKWY | PAGE 1 OF 1
        TOLEDO OH 43612
        419-555-0173

        @ <0 <22 <42 <60 <80
        INVOICE NO | INV DATE | CUST NO | CUST PO | TERMS
        {number} | {date} | 018842 | 44107 | NET 30

        @ <0 <50
        SOLD TO: | SHIP TO:
        LAKEBEND TRAILER REPAIR | SAME
        902 COUNTY RD 14 | VIA OUR TRUCK 03/18/25
        WAUSEON OH 43567

        @ <0 <14 >68 >84 >100
        ITEM | DESCRIPTION | SHIP | PRICE | EXTENDED
        ---
        HC3815 | HEX CAP 3/8-16X1.5 GR8 | 500 | 0.31 | 155.00
        NL38 | NYLON LOCK NUT 3/8 | 500 | 0.12 | 60.00
        RV316 | RIVET 3/16 STL BX/250 | 4 | 21.40 | 85.60
        CW45 | CUTOFF WHEEL 4.5IN | 50 | 1.489 | 74.45
        ---

        @ <60 >100
        MERCHANDISE | 375.05
        TAX 7.25% | 27.19
        TOTAL DUE | {total}

        REMIT TO: PO BOX 3318, TOLEDO OH 43607
        NO RETURNS WITHOUT AUTHORIZATION. 15% RESTOCKING FEE APPLIES.
        """,
    ),
    Invoice(
        "07.pdf",
        "en-GB",
        ("Larkwave Telecom Limited", "larkwave"),
        "LW40918276",
        ("5 Mar 2025", "2025-03-05"),
        ("£184.73", 184.73),
        """
        @ <0 >100
        # larkwave | Your VAT invoice

        @ <0 <60 >100
        Oxbow Lane Veterinary Practice | Account number | 8802 4415
        12 Oxbow Lane | Invoice number | {number}
        Shrewsbury | Bill date | {date}
        SY3 7RD | Billing period | 1 - 28 Feb 2025

        @ <0 >100
        Your last bill | £179.16
        Payment received 19 Feb 2025, thank you | -£179.16
        Balance brought forward | £0.00

        @ <0 >100
        * This month's charges
        ---
        Business fibre 500 | £54.00
        Hosted phone seats x 6 | £71.70
        Mobile SIM, 20 GB | £16.00
        Calls outside your allowance | £12.24
        ---
        Total before VAT | £153.94
        VAT at 20% | £30.79
        # Total for this bill | {total}

        You don't need to do anything. We'll collect this by Direct Debit on or just after 19 Mar 2025.
        Need help? Call 0808 157 0344, Monday to Friday, 8am to 6pm.

        ~ {supplier}, registered in England and Wales no. 09264410.
        ~ Registered office: 2 Signal Square, Reading RG1 8LN. VAT no. 198 4402 61.
        """,
    ),
    Invoice(
        "08.pdf",
        "nl",
        ("Helderkade Schoonmaak B.V.", "helderkade"),
        "20250288",
        ("31-03-2025", "2025-03-31"),
        ("€ 1.061,78", 1061.78),
        """
        @ <62
        * {supplier}
        Nijverheidsweg 58
        3534 AM Utrecht
        KvK 61208447
        Btw NL854291736B01

        Studio Zandloper V.O.F.
        T.a.v. de administratie
        Kanaalstraat 211
        3531 CH Utrecht

        # Factuur

        @ <0 <20 <55 <76
        Factuurnummer: | {number} | Debiteurnummer: | 10573
        Factuurdatum: | {date} | Vervaldatum: | 14-04-2025

        @ <0 <10 >72 >83 >100
        * Aantal | Omschrijving | Prijs | Btw | Bedrag
        ---
        21 uur | Kantoorschoonmaak maart 2025 | € 32,50 | 21% | € 682,50
        1 | Glasbewassing buitenzijde | € 140,00 | 21% | € 140,00
        2 | Handdoekrollen, doos | € 27,50 | 21% | € 55,00

        @ >80 >100
        Totaal excl. btw | € 877,50
        Btw 21% | € 184,28
        * Te betalen | {total}

        Wij verzoeken u het bedrag binnen 14 dagen over te maken op NL27 ZUID 0318 4470 25,
        onder vermelding van het factuurnummer.
        ~ Op al onze diensten zijn onze algemene voorwaarden van toepassing.
        """,
    ),
    Invoice(
        "09.html",
        "en-GB",
        ("Deskhollow Ltd", "deskhollow"),
        "100073925",
        ("21 March 2025", "2025-03-21"),
        ("£527.34", 527.34),
        """
        ~ My account > Orders > Print invoice

        # Invoice # {number}
        Order # 300118462
        Order date: 19 March 2025
        Invoice date: {date}

        @ <0 <50
        * Billing address | Delivery address
        Saltgrass Lettings Ltd | Saltgrass Lettings Ltd
        44 Marine Parade | Rear entrance, 44 Marine Parade
        Worthing BN11 3QA | Worthing BN11 3QA
        * Payment method | Shipping method
        Company card ending 0921 | Standard, 2-3 working days

        @ <0 <45 >72 >82 >100
        * Product | SKU | Price | Qty | Subtotal
        Mesh task chair, black | CH-2210 | £149.00 | 2 | £298.00
        Dual monitor arm | MA-0402 | £64.50 | 2 | £129.00

        @ >80 >100
        Subtotal | £427.00
        Shipping & Handling | £12.45
        VAT (20%) | £87.89
        * Grand Total (Incl. VAT) | {total}

        Paid in full. Please keep this invoice for your five-year warranty.

        ~ Sold by {supplier}, 6 Kiln Park, Northampton NN4 7PW. VAT GB 330 9174 52.
        """,
    ),
    Invoice(
        "10.docx",
        "de",
        ("Textbrücke Nordlicht Übersetzungen", "textbrücke"),
        "2025/031",
        ("12. März 2025", "2025-03-12"),
        ("932,96 EUR", 932.96),
        """
        # {supplier}
        ~ Fachübersetzungen Englisch und Dänisch · Speicherlinie 9 · 24937 Flensburg

        Wellenkamm Pumpentechnik GmbH & Co. KG
        Einkauf
        Werftstraße 118
        24143 Kiel

        @ >100
        Flensburg, den {date}

        * Rechnung Nr. {number}

        Sehr geehrte Damen und Herren,
        für Ihren Auftrag B-7740 vom 20. Februar 2025, geliefert am 7. März 2025, berechnen wir:

        @ <0 >100
        Betriebsanleitung Deutsch–Dänisch, 380 Zeilen zu 1,75 EUR | 665,00 EUR
        Korrektur der Druckfahnen, 2 Stunden zu 59,50 EUR | 119,00 EUR
        Zwischensumme | 784,00 EUR
        Umsatzsteuer 19 % | 148,96 EUR
        * Gesamtbetrag | {total}

        Bitte überweisen Sie den Betrag innerhalb von 14 Tagen auf das unten genannte Konto.
        Mit freundlichen Grüßen
        Ihr Team der Textbrücke

        ~ Fördeufer Bank · IBAN DE08 2175 0911 0164 2208 13 · Steuernummer 15/284/60317
        """,
    ),
    Invoice(
        "11.pdf",
        "en-US",
        ("Copper Mesa Heating & Air", "copper mesa"),
        "24816",
        ("3/24/2025", "2025-03-24"),
        ("$688.86", 688.86),
        """
        @ <0 >100
        # {supplier} | Invoice

        @ <0 <68 <86
        3305 W. Ironwood Loop | Date | Invoice #
        Tucson, AZ 85705 | {date} | {number}
        (520) 555-0116   ROC 301877

        @ <0 <50
        * Bill To | Job Site
        Two Quails Bakery LLC | Two Quails Bakery, roof unit 2
        PO Box 4471 | 615 N. Depot Ave
        Tucson, AZ 85717 | Tucson, AZ 85705

        @ <0 <25 <50 <75
        * P.O. No. | Terms | Due Date | Service Date
        Verbal | Net 15 | 4/8/2025 | 3/20/2025

        @ <0 <10 >82 >100
        * Qty | Description | Rate | Amount
        ---
        1 | Commercial diagnostic call | 95.00 | 95.00
        1 | Condenser fan motor, 1/3 HP | 248.00 | 248.00T
        1 | Run capacitor 45/5 | 32.00 | 32.00T
        2.5 | Labor | 115.80 | 289.50
        ---

        @ <0 <62 >100
        Parts warranted 1 year, labor 90 days. | Subtotal | $664.50
        | Sales Tax (8.7%) | $24.36
        * | Total | {total}
        | Payments/Credits | $0.00
        * | Balance Due | {total}

        ~ A finance charge of 1.5% per month is added to past due accounts.
        """,
    ),
    Invoice(
        "12.eml",
        "en-GB",
        ("Swiftfen Couriers Ltd", "swiftfen"),
        "C61054",
        ("28/03/25", "2025-03-28"),
        ("265.86", 265.86),
        """
        # {supplier}
        ~ Same day and overnight. The Old Depot, Station Road, Ely CB7 4BS. 01632 960417
        ---

        @ <0 <64 <82
        * Clearmere Diagnostics Ltd | SALES INVOICE
        Building 4, Riverside Science Park | Number | {number}
        Cambridge | Tax point | {date}
        CB4 0WZ | A/C ref | CLEAR01

        @ <0 <13 <26 <70 >100
        * Date | Job | Journey | Vehicle | Charge £
        04/03/25 | 881204 | Cambridge to Stevenage | Small van | 46.00
        11/03/25 | 881577 | Cambridge to London EC1 | Bike | 78.00
        20/03/25 | 882019 | Norwich to Cambridge | Small van | 87.00

        @ <55 >100
        Jobs | 211.00
        Fuel surcharge 5% | 10.55
        Net | 221.55
        VAT 20% | 44.31
        * Total GBP | {total}

        Payment due by 27/04/25 to sort code 20-88-61, account 73019254.
        ~ Goods are carried under our conditions of carriage. VAT No 902 6615 38.
        """,
        Mail(
            "Swiftfen Accounts <accounts@swiftfen.example>",
            "finance@clearmere.example",
            "Mon, 31 Mar 2025 09:14:40 +0100",
            "March invoice for account CLEAR01",
            "Invoice_C61054.pdf",
            "Good morning,\n\nPlease find attached your invoice for March. Proofs of delivery are on the\n"
            "portal.\n\nKind regards,\nAccounts Team\n",
        ),
    ),
    Invoice(
        "13.pdf",
        "es",
        ("Suministros Hosteleros Marjaluz, S.L.", "marjaluz"),
        "A/25/0764",
        ("20/03/2025", "2025-03-20"),
        ("397,49 €", 397.49),
        """
        # FACTURA

        @ <0 <54
        * {supplier} | Cliente
        CIF B98417302 | Arrocería La Barca Quieta, S.L.
        Pol. Ind. Els Tarongers, nave 14 | CIF B40552918
        46470 Catarroja (Valencia) | Paseo del Faro, 6
        Tel. 961 27 40 85 | 46400 Cullera (Valencia)

        @ <0 <22 <44 <66
        * Nº factura | Fecha | Cód. cliente | Albarán
        {number} | {date} | 430127 | 2219 de 17/03/2025

        @ <0 >58 >72 >84 >100
        * Concepto | Uds. | Precio | Dto. | Importe
        ---
        Copa de vino 45 cl, caja de 12 | 5 | 28,00 | 10% | 126,00
        Servilleta 40x40, caja | 3 | 36,50 | | 109,50
        Detergente lavavajillas 20 l | 2 | 46,50 | | 93,00
        ---

        @ >20 >42 >64 >100
        * Base imponible | % IVA | Cuota IVA | TOTAL FACTURA
        328,50 | 21 | 68,99 | {total}

        Forma de pago: recibo domiciliado a 30 días. Vencimiento: 19/04/2025
        Cuenta de cargo: ES62 **** **** **** **** 4108

        ~ Inscrita en el Registro Mercantil de Valencia, tomo 9412, folio 88, hoja V-146203.
        """,
    ),
    Invoice(
        "14.docx",
        "en-GB",
        ("Wrenfold Accountancy LLP", "wrenfold"),
        "WA/3392",
        ("17th March 2025", "2025-03-17"),
        ("£2,260.00", 2260.00),
        """
        @ >100
        # {supplier}
        5 Minster Close, Salisbury SP1 2EF

        Private and confidential
        The Directors
        Chalkstream Joinery Limited
        Sawmill Lane, Wilton SP2 0HT

        {date}

        Our ref: CHA17/AC/24

        * FEE NOTE No. {number}

        @ <0 >100
        To professional services from 1 November 2024 to 28 February 2025:
        Preparing the accounts for the year ended 30 September 2024 | £1,350.00
        Corporation tax computation and return | £325.00
        Payroll, four months | £180.00
        Total fees | £1,855.00
        VAT at 20% | £371.00
        Disbursement: confirmation statement filing fee (no VAT) | £34.00
        * Amount now payable | {total}

        With compliments. Our fees are payable within 21 days to sort code 30-97-14, account 28460193.

        ~ This is a VAT invoice. VAT registration 771 2049 36. Registered in England, OC391552.
        """,
    ),
    Invoice(
        "15.pdf",
        "en-US",
        ("Bluestem Ridge Coffee Roasters", "bluestem"),
        "INV-009312",
        ("Mar 11, 2025", "2025-03-11"),
        ("$809.50", 809.50),
        """
        @ <0 >100
        # INVOICE | {supplier}
        {number} | 140 Grain Exchange Way
        | Lawrence, KS 66044
        | wholesale@bluestemridge.example

        @ <0 <40 <70 >100
        ~ BILL TO | SHIP TO
        The Tin Lantern Cafe | The Tin Lantern Cafe | Issued | {date}
        1822 Prairie Street | Kitchen door | Shipped | Mar 10, 2025
        Topeka, KS 66604 | 1822 Prairie Street | Due | Mar 25, 2025
        | Topeka, KS 66604 | Sales order | SO-8870

        @ <0 <5 >66 >82 >100
        * # | Item | Qty | Rate | Amount
        ---
        1 | House espresso, 5 lb bag | 8 | 58.00 | 464.00
        2 | Ethiopia washed, 5 lb bag | 3 | 71.50 | 214.50
        3 | Decaf, 5 lb bag | 1 | 64.00 | 64.00
        4 | Oat milk, case of 12 | 2 | 26.00 | 52.00
        ---

        @ >82 >100
        Sub Total | 794.50
        Delivery | 15.00
        Tax (resale certificate on file) | 0.00
        * Total | {total}

        * Notes
        Orders placed by noon on Thursday are roasted and shipped on Monday.
        ACH: routing 101900472, account 6620184. Please include the invoice number.
        """,
    ),
    Invoice(
        "16.html",
        "de",
        ("Wolkenanker Hosting GmbH", "wolkenanker"),
        "R0048817263",
        ("02.03.2025", "2025-03-02"),
        ("86,63 €", 86.63),
        """
        # Ihre Rechnung

        @ <0 <55 >100
        Radhaus Speichenglück e.K. | Kunden-Nr. | K0771942
        Lindenallee 23 | Vertrags-Nr. | V-552018
        79098 Freiburg | Rechnungs-Nr. | {number}
        Deutschland | Datum | {date}

        Guten Tag,
        für die folgenden Leistungen stellen wir Ihnen in Rechnung:

        @ <0 <48 >100
        * Produkt | Zeitraum | Netto
        Managed Server M | 01.03.2025 - 31.03.2025 | 49,00 €
        Backup 200 GB | 01.03.2025 - 31.03.2025 | 7,90 €
        Domain speichenglueck.example | 09.03.2025 - 08.03.2026 | 15,90 €
        Summe netto | | 72,80 €
        USt. (19 %) | | 13,83 €
        * Summe brutto | | {total}

        Wir buchen den Betrag am 07.03.2025 per SEPA-Lastschrift von Ihrem Konto ab.
        Mandatsreferenz M-0771942-1, Gläubiger-ID DE55ZZZ00001840276

        ~ {supplier} • Funkturmstraße 4 • 90411 Nürnberg
        ~ Registergericht Nürnberg HRB 31094 • USt-IdNr. DE302718845
        """,
    ),
    Invoice(
        "17.eml",
        "en-GB",
        ("Gleamreach Window Cleaning", "gleamreach"),
        "0586",
        ("26 March 2025", "2025-03-26"),
        ("£155.00", 155.00),
        """
        Hello,

        Here is our invoice for this month's visits. We couldn't get to the back
        of the annexe on the 25th because of the scaffolding, so there is no
        charge for that part.

        Invoice {number}, dated {date}
        To: Acorn Gate Day Nursery Ltd, 18 Vicarage Road, Stroud GL5 1PN

        @ <0 <14 >90
        11 March | Windows inside and out, main building | £60.00
        25 March | Outside only | £35.00
        25 March | Clear front gutters | £60.00
        ---
        | Total to pay | {total}

        We are not VAT registered. Please pay by bank transfer within 14 days:
        sort code 08-61-27, account 40915538, reference ACORN.

        Our next visit is booked for 8 April.

        Many thanks,
        {supplier}
        7 Weavers Row, Nailsworth GL6 0DT
        07700 900263
        """,
        Mail(
            "Gleamreach <hello@gleamreach.example>",
            "office@acorngate.example",
            "Wed, 26 Mar 2025 18:47:03 +0000",
            "Window cleaning, March",
        ),
    ),
    Invoice(
        "18.pdf",
        "it",
        ("Officine Valbrunetta S.r.l.", "valbrunetta"),
        "187/2025",
        ("27/03/2025", "2025-03-27"),
        ("1.720,20", 1720.20),
        """
        # {supplier}
        ~ Lavorazioni meccaniche di precisione - Via dell'Artigianato 31 - 25065 Lumezzane (BS)
        ~ P.IVA e C.F. 03418760982 - REA BS 532114 - Cap. soc. € 50.000,00 i.v.

        @ <55
        Spett.le
        * Cicli Ventoalto S.n.c.
        Via delle Rogge 9
        24047 Treviglio (BG)
        P.IVA 04107250163

        @ <0 <28 <46 <66
        ~ Tipo documento | Numero | Data | Pagamento
        Fattura differita | {number} | {date} | Ri.Ba. 60 gg f.m.

        @ <0 <52 >67 >83 >100
        * Descrizione | U.M. | Q.tà | Prezzo | Importo
        ---
        Rif. DDT n. 244 del 13/03/2025, Vs. ordine 58
        Perno in acciaio inox, dis. 4410 | pz | 200 | 3,85 | 770,00
        Boccola in ottone, dis. 4417 | pz | 400 | 1,30 | 520,00
        Attrezzaggio macchina | n | 1 | 120,00 | 120,00

        @ <0 <58 >100
        Scadenza: 31/05/2025 | Imponibile | 1.410,00
        Banca delle Tre Rogge, ABI 08912 | IVA 22% | 310,20
        * | Totale documento EUR | {total}

        ~ Copia di cortesia. L'originale è disponibile nella Vostra area riservata del Sistema
        ~ di Interscambio. Contributo ambientale assolto ove dovuto.
        """,
    ),
    Invoice(
        "19.txt",
        "en-GB",
        ("Dewmarsh Farm Dairies", "dewmarsh"),
        "D774120",
        ("22-MAR-2025", "2025-03-22"),
        ("196.10", 196.10),
        """
        {supplier}
        Levels Road, Bridgwater, Somerset TA7 9BL   Tel 01632 960288
        ---
        WEEKLY INVOICE

        @ <0 <56
        Customer 2291 / Round 6 | Invoice : {number}
        The Dozing Swan Tearoom | Date    : {date}
        2 Market Cross | Due     : 05-APR-2025
        Wells BA5 2RB

        @ <0 >46 >54 >62 >76 >92 >100
        Product | Mon | Wed | Fri | Price | Value | VAT
        ---
        Whole milk 2L | 12 | 12 | 16 | 1.85 | 74.00 | Z
        Clotted cream 907g | 2 | 1 | 3 | 9.60 | 57.60 | Z
        Free range eggs x30 | 2 | 0 | 3 | 7.50 | 37.50 | Z
        Orange juice 1L | 5 | 0 | 5 | 2.25 | 22.50 | S
        ---

        @ <0 <60 >92
        Z  0% on 169.10 | Goods | 191.60
        S 20% on  22.50 | VAT | 4.50
        | TOTAL £ | {total}

        Bank 60-14-88 a/c 19027743. VAT Reg 586 3310 74.
        Crates remain our property. Please leave empties out for the driver.
        """,
    ),
    Invoice(
        "20.pdf",
        "sv",
        ("Granmyra Skyddsprodukter AB", "granmyra"),
        "731046",
        ("2025-03-13", "2025-03-13"),
        ("7 394,00", 7394.00),
        """
        @ <0 <60
        # {supplier} | Faktura

        @ <60 >100
        Fakturadatum | {date}
        Fakturanr | {number}
        OCR | 73104682

        @ <0 <20 <60
        Kundnr | 1184 | Tallmo Bygg & Tak AB
        Ert ordernr | P-2291 | Sågverksgatan 15
        Betalningsvillkor | 30 dagar netto | 784 33 Borlänge
        Förfallodatum | 2025-04-12

        @ <0 <13 >64 >82 >100
        * Artnr | Benämning | Antal | À-pris | Summa
        ---
        4102 | Skyddssko S3, stl 43 | 3 | 1 095,00 | 3 285,00
        2260 | Montagehandske | 48 | 29,50 | 1 416,00
        3315 | Skyddshjälm, vit | 4 | 266,00 | 1 064,00
        | Frakt | 1 | 150,00 | 150,00

        @ >16 >40 >66 >100
        * Exkl. moms | Moms 25% | Öresavrundning | ATT BETALA SEK
        5 915,00 | 1 478,75 | 0,25 | {total}
        ---

        @ <0 <34 <68
        ~ Verkstadsvägen 7 | Bankgiro 5718-2240 | Org.nr 556904-2718
        ~ 791 77 Falun | Dröjsmålsränta 8 % | Momsreg.nr SE556904271801
        ~ order@granmyraskydd.example | | Godkänd för F-skatt
        """,
    ),
    Invoice(
        "21.docx",
        "en-US",
        ("Fig & Thimble Catering", "thimble"),
        "FT-25-118",
        ("03/17/2025", "2025-03-17"),
        ("$1,876.20", 1876.20),
        """
        @ <0 >100
        # {supplier} | INVOICE
        Seasonal food for working lunches and parties | INVOICE NO. {number}
        58 Cannery Row East, Baltimore, MD 21224 | DATE {date}
        410-555-0192 | CUSTOMER ID HARB-22

        @ <0 <12
        TO | Harborlight Title Services, Inc.
        | 300 Signal Hill Plaza, Suite 1100
        | Baltimore, MD 21202

        @ <0 <35 <60 <80
        * EVENT | EVENT DATE | GUESTS | TERMS
        Client open house | 03/13/2025 | 45 | Due on receipt

        @ <0 <10 >80 >100
        * QTY | DESCRIPTION | UNIT PRICE | LINE TOTAL
        45 | Hot buffet, per guest | $27.00 | $1,215.00
        45 | Coffee and dessert station | $6.50 | $292.50
        7.5 | Server hours | $35.00 | $262.50
        | | SUBTOTAL | $1,770.00
        | | SALES TAX 6% | $106.20
        * | | TOTAL | {total}

        Gratuity is not included. Card payments carry a 3% fee.
        * THANK YOU FOR HAVING US!
        """,
    ),
    Invoice(
        "22.eml",
        "fr",
        ("Verdurance Paysages SAS", "verdurance"),
        "FA004417",
        ("25 mars 2025", "2025-03-25"),
        ("738,00 €", 738.00),
        """
        @ <0 >100
        # Facture | Référence : {number}
        | Date d'émission : {date}
        | Date limite de règlement : 24 avril 2025

        @ <0 <52
        ~ Émetteur | Adressé à
        * {supplier} | Hôtel des Trois Cèdres SARL
        210 chemin des Serres | 4 avenue du Lac
        73100 Aix-les-Bains | 73370 Le Bourget-du-Lac

        Objet : entretien des espaces verts, contrat CT-2024-061, passages des 6 et 20 mars

        @ <0 >58 >74 >84 >100
        * Prestation | TVA | Prix HT | Qté | Total HT
        ---
        Tonte et désherbage | 20 % | 145,00 | 2 | 290,00
        Taille des haies (ml) | 20 % | 4,50 | 60 | 270,00
        Évacuation des déchets verts | 20 % | 55,00 | 1 | 55,00

        @ <0 <66 >100
        Paiement par virement | Total HT | 615,00 €
        FR76 1810 7004 2096 7714 3052 218 | TVA 20 % | 123,00 €
        * | Net à payer TTC | {total}

        ~ Pas d'escompte. En cas de retard : intérêts de 12 % l'an et indemnité de 40 €.
        ~ Capital de 10 000 € - RCS Chambéry 822 615 094 - TVA FR61822615094
        """,
        Mail(
            "Verdurance Paysages <compta@verdurance.example>",
            "direction@troiscedres.example",
            "Tue, 25 Mar 2025 16:20:55 +0100",
            "Envoi de la facture FA004417",
            "FA004417.pdf",
            "Bonjour,\n\nVeuillez trouver ci-joint notre facture pour l'entretien du mois de mars.\n\n"
            "Cordialement,\nLe service comptabilité\n",
        ),
    ),
    Invoice(
        "23.pdf",
        "en-US",
        ("Tri-Bluff Disposal Services, Inc.", "tri-bluff"),
        "0382-004471905",
        ("03/31/2025", "2025-03-31"),
        ("$341.60", 341.60),
        """
        @ <0 <58 >100
        * {supplier} | Account Number | 3-0382-771406
        7400 Transfer Station Rd | Invoice Number | {number}
        La Crosse, WI 54603 | Invoice Date | {date}
        Customer Service (608) 555-0139 | Payment Due | 04/20/2025

        Service address: Coulee Spoke Brewing LLC, 211 Copeland Spur, La Crosse, WI

        @ <0 <66 >100
        * CURRENT CHARGES | Period | Amount
        ---
        1 front load 4 yd, 2 lifts per week | 04/01 - 04/30 | $198.00
        1 recycling 2 yd, 1 lift per week | 04/01 - 04/30 | $62.00
        Extra pickup, ticket 88213 | 03/18 | $45.00
        Fuel and environmental recovery fee | | $36.60
        ---
        * Total Current Charges | | {total}

        @ >15 >36 >57 >78 >100
        ~ Current | 31-60 days | 61-90 days | Over 90 | Total due
        {total} | $0.00 | $0.00 | $0.00 | {total}

        ---
        ~ Please detach and return this portion with your payment.

        @ <0 <58 >100
        COULEE SPOKE BREWING LLC | Please pay | {total}
        211 COPELAND SPUR | Amount enclosed | __________
        LA CROSSE WI 54603-2210 | Mail to: PO Box 9120, Madison WI
        """,
    ),
    Invoice(
        "24.html",
        "en-US",
        ("Hirelark Media Corp.", "hirelark"),
        "US25-0661843",
        ("2025-03-31", "2025-03-31"),
        ("USD 574.25", 574.25),
        """
        @ <0 >100
        # Hirelark | Invoice

        * Billed to
        Northpaw Pet Resort LLC
        5120 Birch Hollow Drive, Duluth, MN 55811

        * Details
        Invoice ID: {number}
        Invoice date: {date}
        Advertiser ID: 4419-2087-3365
        Payment terms: Net 30

        * Summary for March 1 - March 31, 2025

        @ <0 >70 >100
        * Campaign | Clicks | Cost
        Sponsored job: Kennel attendant | 214 | USD 288.90
        Sponsored job: Front desk, weekends | 141 | USD 215.35
        Resume search, monthly | | USD 120.00
        Promotional credit | | USD -50.00
        Subtotal | | USD 574.25
        Tax (0%) | | USD 0.00
        * Total amount | | {total}

        Remit by wire or ACH to {supplier}, routing 071904418, account 880421763.

        ~ {supplier}, 25 Printers Alley, Chicago, IL 60607. EIN 47-3920186.
        ~ Billing disputes must be raised within 60 days of the invoice date.
        """,
    ),
    Invoice(
        "25.pdf",
        "en-GB",
        ("SCARTHWAITE PLANT & TOOL HIRE", "scarthwaite"),
        "H/119473",
        ("19.03.2025", "2025-03-19"),
        ("£645.60", 645.60),
        """
        @ <0 >100
        # HIRE INVOICE | {supplier}
        ~ | Quarry Road Depot, Kendal, Cumbria LA9 6NZ
        ~ | Hire desk 01632 960733

        @ <0 <50
        ~ Customer | Site
        Fellbeck Landscapes Ltd | Plot 3, Orchard Rise
        Low Barn, Staveley LA8 9LR | Windermere

        @ <0 <20 <40 <60 <82
        * Account | Contract | Order ref | Invoice no. | Date
        F0219 | 56-20817 | ORCHARD3 | {number} | {date}

        @ <0 <44 <60 >84 >100
        * Equipment | From | To | Weekly | Charge
        ---
        1.5t mini excavator, fleet E114 | 10.03.2025 | 14.03.2025 | 295.00 | 295.00
        Plate compactor 400mm | 10.03.2025 | 14.03.2025 | 55.00 | 55.00
        Damage waiver 12% | | | | 42.00
        Diesel, 30 litres | | | | 66.00
        Delivery and collection | | | | 80.00
        ---

        @ <0 >80 >100
        Hire complete. Off-hire ref 7731. | Nett | £538.00
        Due 30.04.2025 | V.A.T. 20% | £107.60
        * | Gross | {total}

        ~ Pay to 16-52-09, account 10477382. All hires are subject to our standard conditions.
        ~ Company no. 04492731. VAT no. 803 5527 19.
        """,
    ),
    Invoice(
        "26.txt",
        "da",
        ("Klitbo Frugt & Kontor ApS", "klitbo"),
        "58214",
        ("28.03.2025", "2025-03-28"),
        ("2.847,50", 2847.50),
        """
        @ <0 <55
        Tegnestuen Mågevinge A/S | {supplier}
        Havnegade 62, 2. sal | Grønttorvet 11
        8000 Aarhus C | 8260 Viby J
        | CVR-nr. 36 71 40 92

        FAKTURA

        Fakturanr. ......: {number}
        Fakturadato .....: {date}
        Kundenr. ........: 86120455
        Leveringsperiode : uge 10-13

        @ <0 >58 >78 >100
        Tekst | Antal | Stk. pris | Beløb
        ---
        Frugtkasse, 60 stk. | 4 | 289,00 | 1.156,00
        Kaffebønner, økologiske, 1 kg | 6 | 159,00 | 954,00
        Levering | 4 | 42,00 | 168,00
        ---
        Subtotal | | | 2.278,00
        25,00% moms | | | 569,50
        I alt DKK | | | {total}

        Betalingsbetingelser: Netto 14 dage - forfald 11.04.2025
        Beløbet indbetales på reg.nr. 7284, kontonr. 0001593370.
        Ved for sen betaling beregnes 1,5% rente pr. påbegyndt måned.
        """,
    ),
    Invoice(
        "27.docx",
        "en-GB",
        ("Steadypulse Training", "steadypulse"),
        "SPT-0429",
        ("Friday 7 March 2025", "2025-03-07"),
        ("£834.00", 834.00),
        """
        # Invoice

        @ <0 <30
        From: | {supplier}
        | 21 Ropewalk, Leith, Edinburgh EH6 7AZ
        To: | Firthside Climbing Centre CIC
        | The Boiler House, Shore Road, Kirkcaldy KY1 1HB
        Date: | {date}
        Invoice ref: | {number}
        Your PO: | FCC/25/044

        * Work carried out
        Emergency first aid at work, one-day course for ten staff, held at your premises on 27 February.

        @ <0 >100
        Course fee, up to 12 delegates | £575.00
        Certificates and manuals, 10 at £9.30 | £93.00
        Mileage, 60 miles at 45p | £27.00
        Sub-total | £695.00
        VAT @ 20% | £139.00
        * Total including VAT | {total}

        * How to pay
        Please pay by 6 April 2025. Sort code 83-41-06, account number 00672915.
        Certificates will be posted once payment has cleared.

        ~ VAT number 417 2286 90. bookings@steadypulse.example. 0131 496 0755.
        """,
    ),
    Invoice(
        "28.eml",
        "nl",
        ("Fietskoerier Trapwind", "trapwind"),
        "2025-0341",
        ("24 maart 2025", "2025-03-24"),
        ("€ 210,54", 210.54),
        """
        Beste klant,

        Hieronder vindt u onze factuur voor de ritten van week 10 tot en met 12.

        @ <0 <24
        Factuur | {number}
        Datum | {date}
        Aan | Tandtechniek Noorderkroon B.V.
        | Zernikelaan 17, 9747 AA Groningen
        Klantnummer | 268

        @ <0 >100
        12 x stadsrit à € 9,50 | € 114,00
        3 x spoedrit à € 16,00 | € 48,00
        Wachttijd, 20 minuten | € 12,00
        ---
        Subtotaal | € 174,00
        21% btw | € 36,54
        Totaal incl. btw | {total}

        Graag uiterlijk 7 april 2025 overmaken naar NL58 NOOR 0742 1196 30.
        Vragen over een rit? Antwoord dan gerust op deze e-mail.

        Met vriendelijke groet,
        {supplier}
        Pakhuisgang 5, 9711 KD Groningen
        KvK 70331862 - btw-id NL858274019B01
        """,
        Mail(
            "Trapwind administratie <facturen@trapwind.example>",
            "info@noorderkroon.example",
            "Mon, 24 Mar 2025 11:05:19 +0100",
            "Factuur 2025-0341",
        ),
    ),
    Invoice(
        "29.pdf",
        "de",
        ("Autohaus Erlengrund GmbH & Co. KG", "erlengrund"),
        "W 412 907",
        ("21.03.25", "2025-03-21"),
        ("574,18", 574.18),
        """
        # {supplier}
        ~ Verkauf · Werkstatt · Teiledienst · Gewerbering 3 · 34123 Kassel

        @ <0 <58 >100
        * Firma | WERKSTATTRECHNUNG
        Blumenhof Morgentau GmbH | Beleg-Nr. | {number}
        Gärtnerweg 8 | Belegdatum | {date}
        34246 Vellmar | Auftrag | 88341
        | Kunde | 120774

        @ <0 <25 <50 <75
        ~ Kennzeichen | Erstzulassung | km-Stand | Leistungsdatum
        KS-BM 418 | 14.06.21 | 91.204 | 19.03.25

        @ <0 <14 >70 >85 >100
        * Nr. | Bezeichnung | Menge | Preis | EUR
        ---
        01030 | Inspektion mit Ölwechsel | 1,5 | 118,00 | 177,00
        46361 | Bremsbeläge vorn ersetzen | 0,8 | 118,00 | 94,40
        T5530 | Motoröl 5W-30, Liter | 6,0 | 17,50 | 105,00
        T1187 | Ölfilter | 1,0 | 16,20 | 16,20
        T6981 | Satz Bremsbeläge | 1,0 | 89,90 | 89,90
        ---

        @ >12 >32 >52 >74 >100
        ~ Lohn | Teile | Netto | MwSt. 19 % | Endbetrag EUR
        * 271,40 | 211,10 | 482,50 | 91,68 | {total}

        Zahlbar sofort ohne Abzug. Radschrauben nach 50 km nachziehen. Nächste HU: 06/2025.
        ~ IBAN DE73 5209 1100 0047 2810 06 · USt-IdNr. DE113527840 · AG Kassel HRA 9284
        """,
    ),
    Invoice(
        "30.pdf",
        "en-US",
        ("Cinderpeak IT Solutions", "cinderpeak"),
        "CP18352",
        ("April 1, 2025", "2025-04-01"),
        ("$3,412.18", 3412.18),
        """
        @ <0 >100
        * Bill To: | {supplier}
        Alderbrook Family Dental, P.C. | 1200 Tannery Street, Suite 210
        86 Millrace Avenue | Boise, ID 83702
        Meridian, ID 83642 | (208) 555-0161

        # Invoice {number}

        @ <0 <28 <56 <80
        ~ INVOICE DATE | DUE DATE | AGREEMENT | REFERENCE
        {date} | May 1, 2025 | MSA-2023-19 | Quote 2741

        @ <0 >64 >82 >100
        * Managed services, April | Quantity | Price | Amount
        ---
        Workstation support | 14 | $65.00 | $910.00
        Server monitoring and offsite backup | 1 | $275.00 | $275.00
        * Hardware and projects
        ---
        Desktop PC, 16 GB / 512 GB | 2 | $889.00 | $1,778.00
        Onsite setup 03/26, ticket 50318 | 2.5 | $137.00 | $342.50

        @ <0 <62 >100
        Pay online at pay.cinderpeak.example | Invoice Subtotal: | $3,305.50
        or mail a check to the address above. | Sales Tax: | $106.68
        * | Invoice Total: | {total}
        | Deposit applied: | -$1,000.00
        | Balance Due: | $2,412.18

        ~ Hardware carries the manufacturer's warranty only. Late balances accrue 1% per month.
        """,
    ),
]

if __name__ == "__main__":
    save_set(INVOICES)
