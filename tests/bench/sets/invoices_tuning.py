"""Model-written and model-labelled supplier invoices; all firms in them are fictional."""

from invoice_files import Invoice, Mail, save_set

INVOICES = [
    Invoice(
        "01.pdf",
        "en-GB",
        ("Thrupwell Packaging Ltd", "thrupwell"),
        "SI-204817",
        ("04/03/2025", "2025-03-04"),
        ("£583.08", 583.08),
        """
        @ <0 >100
        # {supplier} | INVOICE
        ~ Unit 14, Canal Wharf Estate, Walsall WS2 8LD | Tel 01632 960418

        @ <0 <32 <66 >100
        * Invoice to | Deliver to
        Ashlow Fen Ceramics Ltd | Goods In, rear yard | Invoice No | {number}
        7 Maltings Lane | 9 Maltings Lane | Invoice Date | {date}
        Ely | Ely | Account Ref | ASH014
        CB7 4RT | CB7 4RT | Your Order | PO-1186

        @ <0 <14 >70 >85 >100
        * Code | Description | Qty | Price | Net
        ---
        DW1812 | Double wall carton 18x12x12 | 200 | 1.42 | 284.00
        BW750 | Bubble wrap 750mm x 100m | 6 | 21.50 | 129.00
        TP48F | Fragile tape 48mm | 36 | 1.65 | 59.40
        ---

        @ <62 >100
        Total Net Amount | £472.40
        Carriage Net | £13.50
        Total VAT at 20% | £97.18
        * Invoice Total | {total}

        Despatched 03/03/2025 on delivery note 88213. Terms: 30 days end of month.
        BACS: sort code 40-71-22, account 61830472
        ~ Goods remain our property until paid for in full. Report shortages within 3 days.
        ~ Registered in England No. 04718826. VAT Reg. No. GB 812 4471 09
        """,
    ),
    Invoice(
        "02.pdf",
        "de-DE",
        ("Brennwieser Elektrotechnik GmbH", "brennwieser"),
        "2025-10482",
        ("17.02.2025", "2025-02-17"),
        ("1.297,93 €", 1297.93),
        """
        @ >100
        # BRENNWIESER
        ~ Installation · Netzwerk · Beleuchtung

        ~ {supplier} · Am Gleisbogen 8 · 34123 Kassel

        @ <0 <62 >100
        Lindquell Naturkosmetik GmbH | Kundennummer | 11730
        Buchhaltung | Auftrag | AU-25-0091
        Mühlenstraße 41 | Leistungsdatum | 11.02.2025
        37073 Göttingen | Datum | {date}

        # Rechnung Nr. {number}
        Sehr geehrte Damen und Herren, für die Arbeiten in Ihrem Lager berechnen wir:

        @ <0 <7 >66 >83 >100
        * Pos. | Bezeichnung | Menge | Einzelpreis | Gesamt
        1 | LED-Feuchtraumleuchte 150 cm | 8 Stk. | 58,90 | 471,20
        2 | Mantelleitung NYM-J 3x1,5 | 50 m | 1,29 | 64,50
        3 | Monteurstunden | 8 Std. | 65,00 | 520,00
        4 | Anfahrt | 1 | 35,00 | 35,00
        ---
        | Summe netto | | | 1.090,70 €
        | zzgl. 19 % USt. | | | 207,23 €
        * | Rechnungsbetrag | | | {total}

        Zahlbar bis 27.02.2025 mit 2 % Skonto (1.271,97 €) oder bis 19.03.2025 ohne Abzug.

        @ <0 <36 <72
        ~ Amtsgericht Kassel HRB 91442 | Fuldabogen Bank eG | Tel. 0561 470 99-0
        ~ USt-IdNr. DE281447305 | DE41 5209 1177 0004 8812 06 | brennwieser.example
        """,
    ),
    Invoice(
        "03.pdf",
        "en-US",
        ("Calloran Industrial Supply, Inc.", "calloran"),
        "7714092",
        ("05/12/25", "2025-05-12"),
        ("612.93", 612.93),
        """
        @ <0 >100
        * {supplier} | ORIGINAL INVOICE
        2280 Foundry Parkway, Dayton, OH 45414 | Page 1 of 1
        (937) 555-0142

        @ <0 <50
        * SOLD TO | SHIP TO
        TAMBRICK CYCLE WORKS LLC | TAMBRICK CYCLE WORKS LLC
        PO BOX 318 | 415 N DEPOT ST, DOCK 2
        ATHENS OH 45701 | ATHENS OH 45701

        @ <0 <17 <36 <54 <70 <87
        * INVOICE # | INV. DATE | CUSTOMER # | P.O. # | SHIPPED | TERMS
        {number} | {date} | 308815 | 4471 | 05/09/25 | NET 30

        @ <0 <14 >62 >70 >84 >100
        ---
        * ITEM | DESCRIPTION | ORD | SHP | PRICE | EXTENDED
        41K220 | FLAP DISC 4-1/2 IN 80 GRIT | 40 | 40 | 4.15 | 166.00
        18T905 | TIG ROD ER70S-2 10 LB | 3 | 3 | 62.50 | 187.50
        77G014 | NITRILE GLOVES L 100/BX | 12 | 10 | 19.40 | 194.00
        ---

        @ >22 >48 >72 >100
        * MERCHANDISE | FREIGHT | SALES TAX | TOTAL DUE
        547.50 | 24.00 | 41.43 | {total}

        REMIT TO: DEPT 4410, PO BOX 9020, CINCINNATI, OH 45263
        ~ Backordered items are billed when shipped. Returns are subject to a 15% restocking fee.
        ~ Past due balances accrue 1.5% per month. All amounts in US dollars.
        """,
    ),
    Invoice(
        "04.docx",
        "en-GB",
        ("Wrenhollow Design Studio", "wrenhollow"),
        "WDS 087",
        ("28th April 2025", "2025-04-28"),
        ("£1,735.00", 1735.00),
        """
        # Invoice

        Accounts Department
        Ashlow Fen Ceramics Ltd
        7 Maltings Lane, Ely CB7 4RT

        {date}

        * Our invoice {number}: autumn trade catalogue
        For work carried out between 7 and 25 April, as set out in our quote Q-112 of 24 March 2025.

        @ <0 >100
        Layout of 24-page catalogue, 3.5 days at £380 | £1,330.00
        Retouching of 18 product photographs | £315.00
        Printed colour proofs, at cost | £90.00
        * Total to pay | {total}

        We are not registered for VAT. Please pay within 14 days by bank transfer to sort code 08-61-47,
        account 20571936, using the invoice number as your reference.

        With many thanks,
        * {supplier}
        ~ The Old Granary, Staithe Road, Norwich NR3 1QX · hello@wrenhollow.example · 07700 900316
        """,
    ),
    Invoice(
        "05.eml",
        "en-US",
        ("Quillstack, Inc.", "quillstack"),
        "9F3C21AB-0014",
        ("June 1, 2025", "2025-06-01"),
        ("$244.65", 244.65),
        """
        # Quillstack
        Thanks for your business. Your invoice for June is below.

        @ <0 <30
        Invoice number | {number}
        Date of issue | {date}
        Date due | June 15, 2025

        @ <0 <50
        * {supplier} | Bill to
        600 Alder Row, Suite 210 | Pellomar Architects PC
        Portland, Oregon 97205 | 88 Chestnut Street
        United States | Rochester, New York 14604
        billing@quillstack.example | ap@pellomar.example

        @ <0 >60 >80 >100
        ~ Description | Qty | Unit price | Amount
        Team plan, Jun 1 – Jun 30, 2025 | 11 | $19.00 | $209.00
        Extra storage, 250 GB | 1 | $17.53 | $17.53
        | | Subtotal | $226.53
        | | Sales tax (8%) | $18.12
        * | | Amount due | {total}

        Pay online from Settings > Billing, or by ACH to routing 121000999, account 4400718263.
        ~ You are receiving this message because you are the billing contact for workspace "pellomar".
        """,
        Mail(
            "Quillstack Billing <billing@quillstack.example>",
            "ap@pellomar.example",
            "Sun, 01 Jun 2025 08:14:22 -0700",
            "Your Quillstack invoice #9F3C21AB-0014",
            "html",
        ),
    ),
    Invoice(
        "06.pdf",
        "fr-FR",
        ("Imprimerie Valdorine SARL", "valdorine"),
        "FA2503-0219",
        ("21/03/2025", "2025-03-21"),
        ("1 082,40 €", 1082.40),
        """
        @ <0 <58
        * {supplier}
        18 rue des Tanneurs
        21000 Dijon | Maison Cerisault SAS
        Tél. 03 53 01 44 18 | 5 place du Marché aux Grains
        | 21200 Beaune

        # FACTURE

        @ <0 <22 <42 <62 <82
        * Numéro | Date | Code client | Votre réf. | Échéance
        {number} | {date} | CCER01 | BC 25-044 | 20/04/2025

        @ <0 >62 >80 >100
        * Désignation | Qté | P.U. HT | Montant HT
        ---
        ~ Bon de livraison n° 6120 du 19/03/2025
        Dépliants 3 volets, couché mat 170 g | 2 500 | 0,184 | 460,00
        Étiquettes adhésives en rouleau | 4 000 | 0,088 | 352,00
        Contrôle des fichiers et BAT | 1 | 90,00 | 90,00
        ---

        @ <0 <16 <28 <62 >100
        Base HT | Taux | Montant TVA | Total HT | 902,00 €
        902,00 | 20 % | 180,40 | Total TVA | 180,40 €
        * | | | Total TTC | {total}

        Règlement par virement : FR76 1780 9000 4100 2281 7730 519
        ~ Pas d'escompte. Pénalités de retard : 3 fois le taux légal. Indemnité de recouvrement : 40 €.
        ~ SARL au capital de 45 000 € - RCS Dijon 482 917 336 - TVA FR38 482917336 - APE 1812Z
        """,
    ),
    Invoice(
        "07.txt",
        "en-US",
        ("ORRENDALE FREIGHT LINES", "orrendale"),
        "DAY-5520318",
        ("07/08/2025", "2025-07-08"),
        ("$471.86", 471.86),
        """
        @ <0 >100
        {supplier} | FREIGHT INVOICE
        PO BOX 7741, FORT WAYNE IN 46801 | 260-555-0177
        ---

        @ <0 <55
        BILL TO: | INVOICE NO: {number}
        TAMBRICK CYCLE WORKS LLC | INVOICE DT: {date}
        PO BOX 318 | PICKUP DT:  07/01/2025
        ATHENS OH 45701 | DELIVERED:  07/03/2025
        ACCT 0091442 | B/L NO:     TCW-2291

        ORIGIN ATHENS OH 45701   DESTINATION MADISON WI 53703   PREPAID

        @ <0 <7 >66 >80 >100
        PCS | DESCRIPTION | WEIGHT | RATE | CHARGES
        ---
        2 | PLT BICYCLE FRAMES CL 150 | 410 | 212.00 | 869.20
        | DISCOUNT 65% | | | -564.98
        | FUEL SURCHARGE 28.8% | | | 87.64
        | LIFTGATE DELIVERY | | | 80.00
        ---
        | PLEASE PAY THIS AMOUNT | | | {total}

        PAYMENT DUE BY 07/23/2025. SHOW INVOICE NO ON YOUR CHECK.
        LATE PAYMENT MAY RESULT IN LOSS OF DISCOUNT.
        """,
    ),
    Invoice(
        "08.pdf",
        "en-GB",
        ("Northvane Energy Limited", "northvane"),
        "E31077452",
        ("6 Feb 2025", "2025-02-06"),
        ("£1,096.19", 1096.19),
        """
        @ <0 >100
        # northvane | Your electricity bill

        @ <0 <58 >100
        Corvellan Bakehouse Ltd | Account number | 5520 8841 07
        22 Fore Street | VAT invoice number | {number}
        Totnes | Bill date (tax point) | {date}
        TQ9 5DX | Supply period | 1 Jan - 31 Jan 2025

        @ <0 >100
        * Since your last bill
        Balance on 7 Jan 2025 | £1,142.77
        Direct Debit received 21 Jan 2025, thank you | £1,142.77 CR

        @ <0 >58 >78 >100
        * New charges, meter K14D 20981 | Used | Rate | Cost
        ---
        Day units | 2,140 kWh | 26.10p | £558.54
        Night units | 1,630 kWh | 18.90p | £308.07
        Standing charge | 31 days | 57.00p | £17.67
        Climate Change Levy | 3,770 kWh | 0.775p | £29.21
        Charges before VAT | | | £913.49
        VAT at 20% | | | £182.70
        ---
        * Total for this bill | | | {total}

        You do not need to do anything. We will collect {total} on or just after 20 Feb 2025.
        Your fixed contract ends on 30 Sep 2026. Questions? Call 0808 157 0233.

        ~ {supplier}, 3 Quayside Court, Gateshead NE8 2AW.
        ~ Registered in England and Wales, no. 09126673. VAT no. 207 6618 43.
        """,
    ),
    Invoice(
        "09.pdf",
        "nl-NL",
        ("Veldhorst Kantoorartikelen B.V.", "veldhorst"),
        "25700931",
        ("14-04-2025", "2025-04-14"),
        ("€ 389,20", 389.20),
        """
        @ <0 <60
        Studio Merelgaard V.O.F. | {supplier}
        T.a.v. de administratie | Nijverheidsweg 27
        Oudegracht 212 | 3812 PK Amersfoort
        3511 NS Utrecht | KvK 32188407
        | Btw NL8194.27.551.B01

        # Factuur

        @ <0 <20 <52 <74
        Factuurnummer: | {number} | Debiteurnummer: | 10446
        Factuurdatum: | {date} | Ordernummer: | 581207
        Vervaldatum: | 14-05-2025 | Geleverd op: | 11-04-2025

        @ >6 <10 >72 >84 >100
        * Aantal | Omschrijving | Prijs | Btw | Bedrag
        ---
        5 | Kopieerpapier A4 80 g, doos | € 27,95 | 21% | € 139,75
        2 | Toner zwart, hoge capaciteit | € 74,50 | 21% | € 149,00
        14 | Ordner 80 mm, blauw | € 2,35 | 21% | € 32,90

        @ >80 >100
        Totaal excl. btw | € 321,65
        Btw 21% | € 67,55
        * Te betalen | {total}

        Wij verzoeken u het bedrag binnen 30 dagen over te maken op NL27 VLDB 0318 4472 90,
        onder vermelding van debiteur- en factuurnummer.
        ~ Op al onze leveringen zijn onze algemene voorwaarden van toepassing.
        """,
    ),
    Invoice(
        "10.html",
        "en-GB",
        ("Hostmarrow Internet Ltd", "hostmarrow"),
        "418263",
        ("19/05/2025", "2025-05-19"),
        ("£229.16 GBP", 229.16),
        """
        @ <0 >100
        # Invoice #{number} | UNPAID
        | Due Date: 02/06/2025

        @ <0 >100
        * Invoiced To | Pay To
        Corvellan Bakehouse Ltd | {supplier}
        22 Fore Street | Floor 2, 51 Tib Lane
        Totnes, Devon, TQ9 5DX | Manchester M2 4JB
        United Kingdom | VAT Number: GB 164 9920 57

        @ <0 >100
        * Invoice Date | Payment Method
        {date} | Bank Transfer

        @ <0 >100
        * Description | Amount
        Business Hosting - corvellan.example (02/06/2025 - 01/06/2026) | £143.88 GBP
        Domain Renewal - corvellan.example - 1 Year/s | £11.99 GBP
        Addon - Daily Backups | £35.10 GBP
        Sub Total | £190.97 GBP
        20.00% VAT | £38.19 GBP
        Credit | £0.00 GBP
        * Total | {total}

        No related transactions found.
        Sort code 23-18-94, account 77410258. Reference: client 20771.
        ~ Services are suspended 7 days after the due date. Print / Download / Back to Client Area
        """,
    ),
    Invoice(
        "11.docx",
        "en-US",
        ("Brightmere Janitorial Services", "brightmere"),
        "1047",
        ("March 31, 2025", "2025-03-31"),
        ("$1,285.20", 1285.20),
        """
        @ <0 >100
        # {supplier} | INVOICE
        Clean offices, every morning
        1190 Ridge Road West | INVOICE # {number}
        Rochester, NY 14615 | DATE: {date}
        Phone 585-555-0163

        @ <0 <50
        * TO: | FOR:
        Pellomar Architects PC | March office cleaning
        88 Chestnut Street, 3rd Floor | Service agreement dated 9/1/2023
        Rochester, NY 14604

        @ <0 >65 >82 >100
        * DESCRIPTION | VISITS | RATE | AMOUNT
        Evening cleaning, Mon/Wed/Fri | 13 | $70.00 | $910.00
        Carpet extraction, conference room (3/15) | 1 | $195.00 | $195.00
        Paper towels, liners and soap | | | $85.00
        | | SUBTOTAL | $1,190.00
        | | TAX 8% | $95.20
        * | | TOTAL | {total}

        Make all checks payable to {supplier}.
        Total due in 15 days. Overdue accounts are subject to a service charge of 1% per month.

        * THANK YOU FOR YOUR BUSINESS!
        """,
    ),
    Invoice(
        "12.eml",
        "de-DE",
        ("Ostervald Laborbedarf GmbH & Co. KG", "ostervald"),
        "RE4409127",
        ("08.07.2025", "2025-07-08"),
        ("519,44", 519.44),
        """
        # {supplier}
        ~ Industriering 22, 97877 Wertheim, Telefon 09342 88 71-0
        ---

        Firma
        Lindquell Naturkosmetik GmbH
        Mühlenstraße 41
        37073 Göttingen

        @ <0 <28 <48 <68 >100
        # RECHNUNG
        ~ Belegnummer | Belegdatum | Kunden-Nr. | Lieferschein | Seite
        {number} | {date} | D-40218 | LS771054 | 1/1

        Ihre Bestellung B-2507-03 vom 02.07.2025, geliefert am 07.07.2025

        @ <0 <14 >68 >84 >100
        * Art.-Nr. | Artikel | Menge | Preis EUR | Wert EUR
        210-050 | Braunglasflasche 50 ml | 600 | 0,41 | 246,00
        218-018 | Pipettenverschluss DIN 18 | 600 | 0,27 | 162,00
        905-001 | Verpackung und Fracht | 1 | 28,50 | 28,50
        ---

        @ >25 >48 >72 >100
        Netto EUR | MwSt. % | MwSt. EUR | Endbetrag EUR
        * 436,50 | 19,00 | 82,94 | {total}

        Der Betrag wird am 22.07.2025 per SEPA-Lastschrift eingezogen (Mandat M-40218-1).
        ~ Gläubiger-ID DE52ZZZ00000731184 · USt-IdNr. DE146920817 · Amtsgericht Mannheim HRA 579913
        ~ Die Ware bleibt bis zur vollständigen Bezahlung unser Eigentum.
        """,
        Mail(
            "Ostervald Faktura <faktura@ostervald.example>",
            "buchhaltung@lindquell.example",
            "Wed, 09 Jul 2025 06:02:10 +0200",
            "Ihre Rechnung zur Bestellung B-2507-03",
            "RE4409127.pdf",
            "Sehr geehrte Damen und Herren,\n\nim Anhang erhalten Sie Ihre Rechnung als PDF.\n"
            "Ein Versand per Post erfolgt nicht.\n\nMit freundlichen Grüßen\nIhr Ostervald-Team\n",
        ),
    ),
    Invoice(
        "13.pdf",
        "en-US",
        ("Kestwick Heating & Air LLC", "kestwick"),
        "25-3391",
        ("8/6/2025", "2025-08-06"),
        ("$757.75", 757.75),
        """
        @ <0 <68 <84
        # {supplier} | Invoice
        4417 Burnet Spur | Date | Invoice #
        Austin, TX 78756 | {date} | {number}

        @ <0 <50
        * Bill To | Job Site
        Solvarra Coffee Roasters | Roastery and warehouse
        902 E 5th Street | 3100 Industrial Terrace, Bldg C
        Austin, TX 78702 | Austin, TX 78758

        @ <0 <25 <50 <75
        ~ Work Order | Service Date | Terms | Due Date
        WO-18820 | 8/4/2025 | Net 15 | 8/21/2025

        @ <0 <10 >84 >100
        * Qty | Description | Rate | Amount
        ---
        1 | Diagnostic call, rooftop unit 2 not cooling | 119.00 | 119.00T
        1 | Condenser fan motor, 1/3 HP | 296.00 | 296.00T
        1 | Dual run capacitor 45/5 | 45.00 | 45.00T
        2 | Labor, replaced parts and tested | 120.00 | 240.00T
        ---

        @ <0 <62 >100
        Parts are warranted for one year, | Subtotal | $700.00
        labor for 90 days. | Sales Tax (8.25%) | $57.75
        * | Total | {total}
        | Payments/Credits | $0.00
        * | Balance Due | {total}

        ~ License TACLB099417C. Phone (512) 555-0119. A 3% fee applies to card payments.
        """,
    ),
    Invoice(
        "14.pdf",
        "es-ES",
        ("Suministros Albarenque, S.L.", "albarenque"),
        "A/2025/0763",
        ("10/06/2025", "2025-06-10"),
        ("618,35 €", 618.35),
        """
        @ <0 >100
        # FACTURA | {supplier}
        | CIF B-97418826
        Nº {number} | Pol. Ind. Els Molins, nave 12
        Fecha: {date} | 46980 Paterna (Valencia)

        ---
        * Datos del cliente
        Hostal Miravela, S.L. - CIF B-54720193 - Código 430118
        Avda. del Puerto, 36, 03700 Dénia (Alicante)
        ---

        Albarán 25/2214 de 05/06/2025. Su pedido: 118

        @ <0 >58 >72 >84 >100
        * Concepto | Cantidad | Precio | Dto. | Importe
        Toalla de baño 70x140 blanca | 48 | 6,90 | 10% | 298,08
        Gel de ducha, garrafa 5 l | 9 | 12,75 | | 114,75
        Papel higiénico, fardo 96 rollos | 4 | 24,55 | | 98,20

        @ >22 >44 >68 >100
        ---
        * Base imponible | % IVA | Cuota IVA | TOTAL FACTURA
        511,03 € | 21 | 107,32 € | {total}
        ---

        Forma de pago: transferencia a 30 días. Vencimiento: 10/07/2025
        IBAN ES58 3199 0412 7720 1184 6630

        ~ Inscrita en el Registro Mercantil de Valencia, tomo 7811, folio 94, hoja V-97214.
        ~ Sus datos se tratan únicamente para la gestión de la relación comercial.
        """,
    ),
    Invoice(
        "15.docx",
        "en-GB",
        ("Harbinge & Tolcroft LLP", "tolcroft"),
        "HT/6621",
        ("30 June 2025", "2025-06-30"),
        ("2,632.80", 2632.80),
        """
        @ >100
        # {supplier}
        Chartered Accountants
        ~ 4 Cathedral Close, Exeter EX1 1EZ

        * Private and confidential
        The Directors
        Corvellan Bakehouse Ltd
        22 Fore Street, Totnes TQ9 5DX

        @ <0 <35 <70
        Client ref: C0417 | Fee note no: {number} | Tax point: {date}

        * FEE NOTE

        @ <0 >100
        To professional services in connection with: | £
        Preparing the financial statements for the year ended 31 March 2025 | 1,550.00
        Preparing and filing the corporation tax return | 395.00
        Payroll for the quarter to 30 June 2025 | 249.00
        | 2,194.00
        VAT at 20% | 438.80
        * Amount now due | {total}

        Our fees are payable on presentation. Office account: 30-84-19, 00472816.
        ~ A limited liability partnership registered in England and Wales (OC391174). VAT no. 141 7752 86.
        ~ A list of members is open to inspection at the address above.
        """,
    ),
    Invoice(
        "16.eml",
        "en-GB",
        ("Pipwick Couriers Ltd", "pipwick"),
        "PC58820",
        ("31-Jan-25", "2025-01-31"),
        ("£190.51", 190.51),
        """
        Hello,

        Here is your VAT invoice for January's jobs. No paper copy will follow.

        @ <0 <18
        Customer: | Ashlow Fen Ceramics Ltd, 7 Maltings Lane, Ely CB7 4RT
        Account: | A2207
        Invoice: | {number}
        Dated: | {date}

        @ <0 <15 <27 >100
        Date | Job | Journey | Charge
        ---
        08-Jan-25 | 771402 | Ely to Cambridge, small van | 34.00
        16-Jan-25 | 772915 | Ely to Bury St Edmunds | 48.50
        27-Jan-25 | 774630 | Ely to Peterborough, wait 20 min | 64.50
        ---
        | | Fuel surcharge 8% | 11.76
        | | Net | 158.76
        | | VAT 20% | 31.75
        | | Total including VAT | {total}

        Please pay by 28-Feb-25 to sort code 20-44-86, account 53019274.
        Proofs of delivery are available on request.

        Kind regards,
        Credit Control
        {supplier}
        Unit 3, Cowley Sidings, Cambridge CB4 0DL
        VAT 933 1806 24
        """,
        Mail(
            "Pipwick Accounts <accounts@pipwick.example>",
            "office@ashlowfen.example",
            "Mon, 03 Feb 2025 09:41:05 +0000",
            "January invoice, account A2207",
        ),
    ),
    Invoice(
        "17.pdf",
        "it-IT",
        ("Cartotecnica Bellarosta S.r.l.", "bellarosta"),
        "312/B",
        ("27/05/2025", "2025-05-27"),
        ("EUR 1.667,74", 1667.74),
        """
        # {supplier}
        ~ Via dell'Artigianato 15 - 36016 Thiene (VI) - P.IVA e C.F. 03188470243
        ~ REA VI-304418 - Cap. soc. € 60.000,00 i.v.

        @ <55
        Spett.le
        * Pasticceria Dolvenna S.n.c.
        Corso del Popolo 74
        35131 Padova (PD)
        P.IVA 04471920281

        @ <0 <28 <44 <62 <78
        ---
        ~ Tipo documento | Numero | Data | Cod. cliente | Codice SDI
        * Fattura differita | {number} | {date} | 00917 | K7RT2QX
        ---

        @ <0 <52 >68 >80 >93 >100
        * Descrizione | U.M. | Q.tà | Prezzo | Importo | IVA
        ~ Rif. DDT n. 488 del 20/05/2025
        Scatola torta 28x28 stampata | PZ | 1.200 | 0,72 | 864,00 | 22
        Vassoio oro 20x30 | PZ | 1.500 | 0,23 | 345,00 | 22
        Nastro personalizzato 100 m | RT | 10 | 15,80 | 158,00 | 22

        @ <0 <58 >100
        Pagamento: Ri.Ba. 60 gg fine mese | Totale imponibile | 1.367,00
        Scadenza: 31/07/2025 | Totale IVA | 300,74
        * | Totale documento | {total}

        ~ Contributo CONAI assolto ove dovuto.
        ~ Copia di cortesia. L'originale è disponibile nell'area riservata dell'Agenzia delle Entrate.
        """,
    ),
    Invoice(
        "18.html",
        "en-US",
        ("Deskharrow Office Products", "deskharrow"),
        "IN-60418827",
        ("Apr 17, 2025", "2025-04-17"),
        ("$373.44", 373.44),
        """
        ~ My Account / Orders / Invoice

        # Invoice for order W118-420977
        Sold by {supplier}, 75 Commerce Loop, Allentown, PA 18106

        @ <0 <34 <68
        Order placed: Apr 15, 2025 | Invoiced: {date} | Invoice no.: {number}
        Customer ID: 7720451 | PO: STUDIO-0415 | Shipped via: Ground

        @ <0 <50
        * Billing address | Payment
        Pellomar Architects PC | Card ending in 4417
        88 Chestnut Street | Charged on shipment
        Rochester, NY 14604

        @ <0 >66 >82 >100
        * Item | Qty | Each | Total
        Plotter paper, 36 in x 150 ft | 6 | $24.99 | $149.94
        Matte black ink cartridge, 130 ml | 2 | $88.49 | $176.98
        Fine-line markers, dozen | 2 | $19.43 | $38.86

        @ >80 >100
        Items: | $365.78
        Coupon SPRING20: | -$20.00
        Shipping: | FREE
        Tax: | $27.66
        * Grand total: | {total}

        This invoice is paid in full. Please keep it for your records.
        ~ Unopened items may be returned within 30 days. Need help? Call 1-800-555-0126.
        """,
    ),
    Invoice(
        "19.pdf",
        "sv-SE",
        ("Norrgläntan Kontorsservice AB", "norrgläntan"),
        "30958",
        ("2025-09-02", "2025-09-02"),
        ("6 423,00", 6423.00),
        """
        @ <0 <55 <80
        # Norrgläntan | Faktura
        | Fakturadatum | {date}
        | Fakturanr | {number}
        | OCR | 3095871

        @ <0 <22 <55
        Kundnr | 1184 | Tallvinge Arkitekter AB
        Ert ordernr | K-2208 | Sysslomansgatan 19
        Betalningsvillkor | 30 dagar | 753 13 Uppsala
        Förfallodatum | 2025-10-02
        Dröjsmålsränta | 8 %

        @ <0 <11 >68 >84 >100
        * Artnr | Benämning | Antal | À-pris | Summa
        ---
        110 | Hyra kaffemaskin, september | 1 | 1 450,00 | 1 450,00
        204 | Kontorsstädning, augusti | 8 | 395,00 | 3 160,00
        318 | Byte av entrémattor | 4 | 132,00 | 528,00

        @ >18 >42 >68 >100
        ---
        Exkl. moms | Moms 25 % | Öresavrundning | ATT BETALA SEK
        * 5 138,00 | 1 284,50 | 0,50 | {total}
        ---

        @ <0 <38 <70
        ~ {supplier} | Telefon 018-470 12 90 | Org.nr 556871-4402
        ~ Verkstadsgatan 6 | Bankgiro 5418-2207 | Momsreg.nr SE556871440201
        ~ 753 23 Uppsala | ekonomi@norrglantan.example | Godkänd för F-skatt
        """,
    ),
    Invoice(
        "20.txt",
        "en-GB",
        ("Yarlcombe Dairies Ltd", "yarlcombe"),
        "0093417",
        ("15/03/25", "2025-03-15"),
        ("579.36", 579.36),
        """
        *** SALES INVOICE ***
        {supplier}, Higher Moor Farm, Ashburton TQ13 7NB
        Orders 01632 960755      VAT Reg 585 2043 71

        @ <0 <58 >100
        CORVELLAN BAKEHOUSE LTD | Number | {number}
        22 FORE STREET | Date | {date}
        TOTNES | A/C | COR002
        TQ9 5DX | Round | 14

        Deliveries 10/03/25 to 14/03/25, standing order

        @ <0 >56 >72 >90 >100
        Product | Qty | Each | Value | VAT
        ---
        Whole milk 2L | 60 | 1.68 | 100.80 | Z
        Double cream 2L | 14 | 9.45 | 132.30 | Z
        Unsalted butter 250g x 40 | 4 | 78.00 | 312.00 | Z
        Orange juice 1L | 13 | 2.196 | 28.55 | S
        ---

        @ <0 <58 >90
        Z  0%  on 545.10 | Goods | 573.65
        S  20% on 28.55 | VAT | 5.71
        | TOTAL GBP | {total}

        Terms 14 days. Bank 60-21-55 a/c 38104467.
        Please return empty crates to the driver. E&OE.
        """,
    ),
    Invoice(
        "21.docx",
        "fr-BE",
        ("Traductions Ombrelune SRL", "ombrelune"),
        "2025/058",
        ("3 octobre 2025", "2025-10-03"),
        ("1.020,03 €", 1020.03),
        """
        * {supplier}
        Rue des Carmes 27, 5000 Namur
        TVA BE 0718.442.906 – RPM Liège, division Namur

        @ >100
        Chocolaterie Vandrisse SA
        Service comptabilité
        Quai de la Boverie 9, 4020 Liège
        TVA BE 0466.120.583

        @ >100
        Namur, le {date}

        # Facture n° {number}
        Objet : traduction de votre catalogue de fin d'année (devis D-141 du 12 septembre 2025)

        @ <0 >100
        Français vers néerlandais, 2.850 mots à 0,14 € | 399,00 €
        Français vers allemand, 2.850 mots à 0,14 € | 399,00 €
        Relecture des épreuves, 1 heure | 45,00 €
        Total hors TVA | 843,00 €
        TVA 21 % | 177,03 €
        * Total à payer, TVAC | {total}

        Merci de verser ce montant avant le 2 novembre 2025 sur le compte BE42 0689 3317 4054,
        avec la communication +++202/5058/00163+++.
        ~ Toute réclamation doit nous parvenir par écrit dans les huit jours.
        """,
    ),
    Invoice(
        "22.pdf",
        "en-US",
        ("Marrowgate Staffing Group", "marrowgate"),
        "MSG-118204",
        ("09/16/2025", "2025-09-16"),
        ("$2,310.75", 2310.75),
        """
        # INVOICE

        @ <0 <55 >100
        Solvarra Coffee Roasters | Invoice Number: | {number}
        Attn: Accounts Payable | Invoice Date: | {date}
        902 E 5th Street | Week Ending: | 09/14/2025
        Austin, TX 78702 | Client Number: | 22-0418
        * | Amount Due: | {total}

        @ <0 <16 <50 >70 >84 >100
        * Timecard | Assignment | Type | Hours | Bill Rate | Amount
        ---
        TC-90412 | Packing line associate | REG | 40.00 | 26.50 | 1,060.00
        TC-90412 | Packing line associate | OT | 5.00 | 39.75 | 198.75
        TC-90433 | Forklift operator | REG | 32.00 | 31.00 | 992.00
        | Background screening | FEE | | | 60.00
        ---
        * | Total this invoice | | 77.00 | | {total}

        This invoice covers wages already paid. Terms are net 10 days.
        ~ Billing questions: (214) 555-0188. Federal ID 75-0004417.

        ---
        ~ Please detach and return this portion with your payment

        @ <0 <55 >100
        * Remit to: | Client | 22-0418
        {supplier} | Invoice | {number}
        PO Box 660412 | Pay by | 09/26/2025
        Dallas, TX 75266 | Amount enclosed | $ __________
        """,
    ),
    Invoice(
        "23.eml",
        "nl-NL",
        ("Glasbewassing De Klaarwiek", "klaarwiek"),
        "F2025-0142",
        ("26 juni 2025", "2025-06-26"),
        ("€ 296,45", 296.45),
        """
        # {supplier}
        Vleutensevaart 88, 3532 AD Utrecht
        030 - 207 44 18 / info@klaarwiek.example

        Aan:
        Studio Merelgaard V.O.F.
        Oudegracht 212
        3511 NS Utrecht

        * Factuur {number}
        Datum: {date}
        Klantnummer: 318
        Betreft: glasbewassing tweede kwartaal 2025

        @ <0 <20 >100
        * Uitgevoerd | Werkzaamheden | Bedrag
        15 april | Ramen buitenzijde, voor- en achtergevel | € 72,50
        17 juni | Ramen binnen- en buitenzijde | € 127,50
        17 juni | Reinigen lichtkoepel | € 45,00
        | Subtotaal | € 245,00
        | 21% btw | € 51,45
        * | Totaal inclusief btw | {total}

        Graag betalen vóór 10 juli 2025 op NL63 DOMB 0744 1820 35 o.v.v. het factuurnummer.
        De volgende beurt staat gepland in week 33.
        ~ KvK 61840279 - Btw-id NL002318774B41
        """,
        Mail(
            "De Klaarwiek <info@klaarwiek.example>",
            "administratie@merelgaard.example",
            "Thu, 26 Jun 2025 20:17:44 +0200",
            "Factuur tweede kwartaal",
            "Factuur F2025-0142.docx",
            "Goedenavond,\n\nIn de bijlage vindt u de factuur voor het afgelopen kwartaal.\n\n"
            "Met vriendelijke groet,\nDe Klaarwiek\n",
        ),
    ),
    Invoice(
        "24.pdf",
        "en-GB",
        ("Stannick Kiln Services Limited", "stannick"),
        "INV-2764",
        ("12 Aug 2025", "2025-08-12"),
        ("1,010.40", 1010.40),
        """
        @ <0 <44 <68
        # TAX INVOICE

        @ <0 <44 <68
        Ashlow Fen Ceramics Ltd | Invoice Date | {supplier}
        7 Maltings Lane | {date} | Bottle Oven Yard
        ELY | Invoice Number | Longton
        Cambridgeshire | {number} | Stoke-on-Trent
        CB7 4RT | Reference | ST3 1PQ
        | PO-1241
        | VAT Number
        | 318 5570 62

        @ <0 >58 >73 >83 >100
        * Description | Quantity | Unit Price | VAT | Amount GBP
        ---
        Annual service, front loading kiln | 2.00 | 185.00 | 20% | 370.00
        Replacement element set | 1.00 | 328.00 | 20% | 328.00
        Mileage, visit of 7 August | 240.00 | 0.60 | 20% | 144.00
        ---
        | | | Subtotal | 842.00
        | | | TOTAL VAT 20% | 168.40
        * | | | TOTAL GBP | {total}

        * Due Date: 11 Sep 2025
        Please pay by bank transfer. Sort code 16-52-30, account number 10947781.
        New elements should be fired empty to 1000°C before first use.

        ~ Company Registration No: 11840562. Registered Office: Bottle Oven Yard, Longton, ST3 1PQ.
        """,
    ),
    Invoice(
        "25.docx",
        "de-CH",
        ("Zurflüh & Amberli Informatik AG", "amberli"),
        "25.1173",
        ("5. November 2025", "2025-11-05"),
        ("2'302.55", 2302.55),
        """
        @ <0 >100
        * {supplier} | Telefon 041 555 20 60
        Werkhofstrasse 12, 6005 Luzern | CHE-318.447.902 MWST

        Velmatt Reisen GmbH
        Bahnhofplatz 3
        6300 Zug

        Luzern, {date}

        # Rechnung {number}
        Kunden-Nr. 2046, Leistungsperiode 01.10.2025 bis 31.10.2025

        Guten Tag
        Besten Dank für Ihren Auftrag. Wir erlauben uns, folgende Leistungen zu verrechnen:

        @ <0 >62 >80 >100
        * Leistung | Anzahl | Ansatz | Betrag CHF
        Support vor Ort und Fernwartung | 7.5 h | 160.00 | 1'200.00
        Firewall einrichten, pauschal | 1 | 690.00 | 690.00
        Datensicherung pro Arbeitsplatz | 8 | 30.00 | 240.00
        Zwischentotal | | | 2'130.00
        MWST 8.1 % | | | 172.53
        Rundung | | | 0.02
        * Total inkl. MWST | | | {total}

        Zahlbar innert 30 Tagen netto auf IBAN CH58 0877 1004 4182 9300 6.

        Freundliche Grüsse
        {supplier}
        """,
    ),
    Invoice(
        "26.eml",
        "en-US",
        ("Fennimark Label Co.", "fennimark"),
        "48816",
        ("10/2/2025", "2025-10-02"),
        ("$1,493.40", 1493.40),
        """
        @ <0 >100
        # {supplier} | Invoice {number}
        Custom labels and flexible packaging | {date}
        ~ 610 Levee Street, Kansas City, MO 64120 / 816.555.0134
        ---

        @ <0 <36 <72
        * Customer | Ship to | Job details
        Solvarra Coffee Roasters | 3100 Industrial Terrace | Job 25-7702
        902 E 5th Street | Building C | Your PO 1093
        Austin, TX 78702 | Austin, TX 78758 | Shipped 9/30/2025

        @ >10 <14 >84 >100
        * Quantity | Description | Per M | Price
        10,000 | House Blend 3 x 4 matte, 4-color | 78.00 | $780.00
        5,000 | Holiday Roast 3 x 4 with gold foil | 112.00 | $560.00
        1 | Foil plate | | $95.00

        @ >84 >100
        Subtotal | $1,435.00
        Shipping & handling | $58.40
        Tax (exemption certificate on file) | $0.00
        * Invoice total | {total}

        Terms: 1% 10, net 30. Deduct $14.35 if paid by 10/12/2025.
        ACH: routing 101000888, account 30551872
        ~ Overruns or underruns of up to 10% constitute a complete order. Claims must be made in 15 days.
        """,
        Mail(
            "Accounts Receivable <ar@fennimark.example>",
            "bills@solvarra.example",
            "Fri, 03 Oct 2025 10:26:51 -0500",
            "Invoice for PO 1093",
            "Inv_48816.pdf",
            "Good morning,\n\nThe invoice for your label order is attached. Let us know if you have any\n"
            "questions.\n\nThank you,\nAccounts Receivable\nFennimark Label Co.\n816.555.0134\n",
        ),
    ),
    Invoice(
        "27.html",
        "es-ES",
        ("Telvaria Comunicaciones, S.A.U.", "telvaria"),
        "TC25-00871245",
        ("1 de agosto de 2025", "2025-08-01"),
        ("132,74 €", 132.74),
        """
        # telvaria empresas
        Hola, ya tienes disponible tu factura de julio.

        @ <0 <50
        * Titular | Tu factura
        Hostal Miravela, S.L. | Número de factura: {number}
        NIF B54720193 | Fecha de emisión: {date}
        Avda. del Puerto, 36 | Periodo: 01/07/2025 al 31/07/2025
        03700 Dénia | Contrato: 6604187

        @ <0 >100
        * Resumen de servicios | Importe
        Fibra 1 Gb con IP fija | 54,00 €
        Centralita virtual, 3 extensiones | 27,00 €
        Líneas móviles (2) | 32,00 €
        Llamadas internacionales | 6,70 €
        Descuento por permanencia | -10,00 €
        Total antes de impuestos | 109,70 €
        IVA (21 %) | 23,04 €
        # Total a pagar | {total}

        Cargaremos el importe el 8 de agosto de 2025 en tu cuenta terminada en 4471.
        Atención a empresas: 900 555 014

        ~ {supplier}, calle del Telégrafo 40, 28045 Madrid. NIF A86417720.
        ~ Registro Mercantil de Madrid, tomo 29.904, folio 61, hoja M-538112.
        """,
    ),
    Invoice(
        "28.pdf",
        "da-DK",
        ("Skovlykke Emballage ApS", "skovlykke"),
        "104772",
        ("18.11.2025", "2025-11-18"),
        ("4.956,25", 4956.25),
        """
        @ >100
        # {supplier}

        Havrelund Mikrobryggeri A/S
        Åboulevarden 52
        8700 Horsens

        @ <0 <62 >100
        # FAKTURA
        Deres ref.: Indkøb 2291 | Fakturanr. | {number}
        Leveret: 14.11.2025 | Fakturadato | {date}
        Levering: Fragtmand | Kundenr. | 75620418

        @ <0 <12 >60 <63 >84 >100
        ---
        * Nr. | Tekst | Antal | Enhed | Stk. pris | Pris
        ---
        6033 | Papkasse til 12 flasker | 500 | stk. | 5,40 | 2.700,00
        6110 | Gaveæske med hank | 120 | stk. | 7,25 | 870,00
        9000 | Fragt | 1 | palle | 395,00 | 395,00

        @ <0 <62 >100
        Momsfrit beløb: 0,00 | Subtotal | 3.965,00
        Momspligtigt beløb: 3.965,00 | 25,00 % moms | 991,25
        * | I alt DKK | {total}

        Betalingsbetingelser: Netto 14 dage - forfald 02.12.2025
        Beløbet indbetales på reg.nr. 7418, kontonr. 0002281946. Angiv fakturanr. ved betaling.
        Ved for sen betaling påløber rente med 1,5 % pr. påbegyndt måned.

        ~ Industrivej 31 - 7100 Vejle - CVR-nr. 36184472 - Tlf. 70 55 14 20 - skovlykke.example
        """,
    ),
    Invoice(
        "29.txt",
        "en-US",
        ("Ironvetch Networks LLC", "ironvetch"),
        "2025-11-0036",
        ("2025-11-03", "2025-11-03"),
        ("USD 1,020.60", 1020.60),
        """
        INVOICE {number}
        ====================

        @ <0 <12
        From: | {supplier}
        | 214 Water Street, Suite 5, Syracuse, NY 13202
        | billing@ironvetch.example
        To: | Pellomar Architects PC
        | 88 Chestnut Street, Rochester, NY 14604
        Issued: | {date}
        Due: | 2025-12-03 (net 30)
        Project: | PELL-IT, October support

        @ <0 <17 >82 >100
        2025-10-06 | Replace failed disk in file server | 1.5 h | 202.50
        2025-10-14 | Set up two new workstations | 3.0 h | 405.00
        2025-10-22 | Troubleshoot VPN and plotter | 1.0 h | 135.00
        2025-10-29 | Monthly patching, backup test | 1.5 h | 202.50
        ---

        @ <45 >100
        7.0 hours at 135.00 | 945.00
        NY sales tax, 8% | 75.60
        Total | {total}

        ACH preferred: routing 021300555, account 880214476.
        Checks may be mailed to the address above.
        Your payment for invoice 2025-10-0031 arrived on 2025-10-27. Thanks!
        """,
    ),
    Invoice(
        "30.pdf",
        "en-GB",
        ("Gorsewick Waste & Recycling", "gorsewick"),
        "CW/0551893",
        ("30.09.2025", "2025-09-30"),
        ("£271.92", 271.92),
        """
        @ <0 >100
        # {supplier} | Customer services 01632 960281
        ~ Transfer Station, Heathfield, Newton Abbot TQ12 6UT | Carrier licence CBDU991427

        @ <6 <60
        Corvellan Bakehouse Ltd | SALES INVOICE
        22 Fore Street | Document no. {number}
        Totnes | Date/Tax point {date}
        Devon TQ9 5DX | Customer no. 400716

        Site 001: rear of 22 Fore Street. Contract 18842. Collections for September 2025.

        @ <0 <45 >70 >84 >100
        * Service | Waste code | Lifts | Per lift | Value
        ---
        1100L general waste | 20 03 01 | 4 | 22.40 | 89.60
        1100L cardboard | 15 01 01 | 4 | 9.75 | 39.00
        240L food waste | 20 01 08 | 9 | 10.20 | 91.80
        Duty of care charge | | | | 6.20
        ---

        @ <0 <18 <36 <54 >100
        ~ Payment due | VAT rate | Net | VAT | Gross payable
        * 30.10.2025 | 20% | £226.60 | £45.32 | {total}

        Pay to sort code 56-00-91, account 27718045, quoting your customer number.
        Bins must be out by 6am on collection day.
        ~ {supplier} is a trading name. Company no. 05528147. VAT no. GB 867 3310 25.
        """,
    ),
]

if __name__ == "__main__":
    save_set(INVOICES)
