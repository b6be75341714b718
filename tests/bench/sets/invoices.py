"""Model-written test set: 30 fictional invoices in ./invoices/ and their right values in ./truth.json."""

from invoice_files import Invoice, Mail, save_set

INVOICES = [
    Invoice(
        file="scan_0412.pdf",
        language="en-GB",
        supplier=("Thrupwell Office Supplies Ltd", "thrupwell"),
        number="TOS-48213",
        date=("3 March 2026", "2026-03-03"),
        total=("£347.16", 347.16),
        layout="""
            @ <0 >100
            # {supplier} | INVOICE
            Unit 7, Canal Wharf, Leeds LS11 5QP | VAT Reg. GB 402 7718 35

            @ <0 <58 >100
            * Invoice to
            Larkmoor Design Ltd | Invoice no. | {number}
            18 Tanner's Row | Invoice date | {date}
            York YO1 6JB | Your order | PO-20871
            | Account | LAR004

            @ <0 >62 >80 >100
            * Description | Qty | Unit price | Net
            ---
            A4 copier paper, box of 5 reams | 6 | £21.45 | £128.70
            Black toner cartridge | 2 | £64.90 | £129.80
            Lever arch files | 14 | £2.20 | £30.80
            ---
            | | Subtotal | £289.30
            | | VAT 20% | £57.86
            * | | Total | {total}

            Goods delivered 27 February 2026. Payment is due by 2 April 2026.
            ~ Sort code 00-41-27, account 30918264. Queries: sales@thrupwell.example
        """,
    ),
    Invoice(
        file="document.pdf",
        language="en-US",
        supplier=("Kestrow Freight Lines, Inc.", "kestrow"),
        number="7730915",
        date=("January 22, 2026", "2026-01-22"),
        total=("$1,688.60", 1688.60),
        layout="""
            @ <0 <55
            # FREIGHT BILL | {supplier}
            | 4100 Depot Road, Toledo, OH 43612
            | Federal ID 00-4417290

            @ <0 <25 <50 <75
            * Ship Date | Invoice Date | Invoice # | Bill of Lading
            January 16, 2026 | {date} | {number} | 5520418

            @ <0 <55
            * Shipper | Consignee / Bill To
            Ambervale Plastics Co. | Larkmoor Design Ltd
            88 Foundry St, Erie, PA 16501 | 240 Alder St, Albany, NY 12207

            @ <0 >70 >100
            * Charges | Weight | Amount
            ---
            4 pallets display panels, class 85 | 2,140 lb | $1,270.00
            Fuel surcharge 18% | | $228.60
            Liftgate and inside delivery | | $190.00
            ---
            * PLEASE PAY THIS AMOUNT | | {total}

            ~ Declared cargo value $9,500.00. Net 30, due February 21, 2026.
        """,
    ),
    Invoice(
        file="Scan 17.pdf",
        language="de",
        supplier=("Druckerei Haselbrink GmbH", "haselbrink"),
        number="2026-0387",
        date=("09.02.2026", "2026-02-09"),
        total=("1.469,65 €", 1469.65),
        layout="""
            ~ {supplier} · Gutenbergweg 12 · 33602 Bielefeld

            @ <0 <58 >100
            Larkmoor Design Ltd | Kundennummer | 10452
            Büro Köln | Auftragsnummer | 2026-0291
            Severinswall 31 | Lieferdatum | 05.02.2026
            50678 Köln | Rechnungsdatum | {date}

            # Rechnung Nr. {number}
            Für Ihren Auftrag bedanken wir uns und berechnen wie folgt:

            @ <0 <8 >72 >100
            * Pos. | Bezeichnung | Menge | Gesamtpreis
            ---
            1 | Broschüre A5, 24 Seiten | 1.500 | 945,00 €
            2 | Plakat A1, vierfarbig | 50 | 215,00 €
            3 | Datenprüfung und Proof | 1 | 75,00 €
            ---
            | Summe netto | | 1.235,00 €
            | zzgl. 19 % MwSt. | | 234,65 €
            * | Rechnungsbetrag | | {total}

            Zahlbar ohne Abzug bis 23.02.2026.
            ~ Geschäftsführerin: Ute Rehm · USt-IdNr. DE304418826 · HRB 40917
        """,
    ),
    Invoice(
        file="download (2).pdf",
        language="en-GB",
        supplier=("Ovenden Brook Energy plc", "ovenden"),
        number="EB/5502/7741",
        date=("14 Apr 2026", "2026-04-14"),
        total=("£757.68", 757.68),
        layout="""
            @ <0 <60
            # Your electricity invoice
            Larkmoor Design Ltd | Account number: 8841 2096 33
            18 Tanner's Row | Bill number: {number}
            York YO1 6JB | Bill date: {date}

            Supply period 1 Mar 2026 to 31 Mar 2026, meter K19B 20417

            @ <0 >100
            Your previous bill | £812.44
            Payment received 27 Mar 2026, thank you | -£812.44
            ---
            Energy used: 2,450 kWh at 24.0p | £588.00
            Standing charge: 31 days at £1.40 | £43.40
            Charges before VAT | £631.40
            VAT at 20% | £126.28
            * Total charges for this bill | {total}

            We will collect this by Direct Debit on 28 Apr 2026.
            We estimate that you will spend £8,940.00 over the next year.

            ~ {supplier}, 2 Turbine Way, Halifax HX2 8TD. VAT no. GB 771 0342 18
        """,
    ),
    Invoice(
        file="piece_jointe.pdf",
        language="fr",
        supplier=("Menuiserie Valcourbe SARL", "valcourbe"),
        number="FA26-00154",
        date=("17 mars 2026", "2026-03-17"),
        total=("2 634,00 €", 2634.00),
        layout="""
            @ <0 <60
            * {supplier} | Client n° C0381
            9 chemin des Scieurs | Larkmoor Design Ltd
            59160 Lomme | 27 rue des Tisserands
            SIRET 812 004 517 00023 | 59000 Lille

            # Facture {number}
            Lomme, le {date}
            Suivant devis DE26-00098 accepté le 12 février 2026

            @ <0 >60 >80 >100
            * Désignation | Qté | P.U. HT | Montant HT
            ---
            Comptoir d'accueil en chêne | 1 | 1 480,00 | 1 480,00
            Étagère murale sur mesure | 3 | 145,00 | 435,00
            Pose le 10 mars 2026 (heures) | 5 | 56,00 | 280,00

            @ <62 >100
            Total HT | 2 195,00 €
            TVA 20 % | 439,00 €
            * Total TTC | {total}

            Échéance : 16 avril 2026. Règlement par virement.
            ~ Indemnité de recouvrement en cas de retard : 40,00 €. TVA FR41812004517
        """,
    ),
    Invoice(
        file="print.pdf",
        language="en-US",
        supplier=("Brazenhall Sign Works LLC", "brazenhall"),
        number="10462",
        date=("05/19/2026", "2026-05-19"),
        total=("$3,358.80", 3358.80),
        layout="""
            @ <0 >80 >100
            # {supplier} | | Invoice
            615 Ferry Street | DATE | NUMBER
            Troy, NY 12180 | {date} | {number}

            @ <0 <50
            * SOLD TO | INSTALL AT
            Larkmoor Design Ltd | Pinecroft Mall, Suite 12
            240 Alder St, Albany, NY 12207 | Latham, NY 12110

            @ <0 <25 <50 <75
            * P.O. No. | Estimate | Rep | Due Date
            20914 | 10388 | DKM | 06/18/2026

            @ <0 <10 >80 >100
            * Qty | Item | Rate | Amount
            ---
            1 | Illuminated channel letters | 2,350.00 | 2,350.00
            8 | Installation labor, hours | 95.00 | 760.00
            ---
            | | Subtotal | $3,110.00
            | | Sales Tax (8.0%) | $248.80
            * | | Invoice Total | {total}
            | | Deposit received | -$1,000.00
            | | Balance Due | $2,358.80

            ~ All signs remain our property until paid in full.
        """,
    ),
    Invoice(
        file="bijlage.pdf",
        language="nl",
        supplier=("Zwaluwhof Catering B.V.", "zwaluwhof"),
        number="260418",
        date=("24-04-2026", "2026-04-24"),
        total=("€ 931,95", 931.95),
        layout="""
            @ <0 >100
            Larkmoor Design Ltd | {supplier}
            T.a.v. crediteurenadministratie | Havenkade 58
            Singelpad 4 | 3511 KD Utrecht
            3811 NB Amersfoort | KvK 60418823

            # FACTUUR

            @ <0 <25 <50 <75
            * Debiteurnummer | Factuurnummer | Factuurdatum | Vervaldatum
            130277 | {number} | {date} | 08-05-2026

            @ <0 <10 >78 >100
            * Aantal | Omschrijving | Prijs | Bedrag
            ---
            36 | Lunchbuffet op 21-04-2026 | € 18,50 | € 666,00
            36 | Koffie en thee, hele dag | € 5,25 | € 189,00
            ---
            | Totaal excl. btw | | € 855,00
            | Btw 9% | | € 76,95
            * | Te betalen | | {total}

            Wij verzoeken u het bedrag binnen 14 dagen over te maken.
            ~ Btw-id NL853901274B01 · administratie@zwaluwhof.example
        """,
    ),
    Invoice(
        file="0007.pdf",
        language="en-GB",
        supplier=("Pellingham & Rowe LLP", "pellingham"),
        number="B019733",
        date=("30th January 2026", "2026-01-30"),
        total=("£2,213.00", 2213.00),
        layout="""
            @ >100
            # {supplier}
            Solicitors
            5 Minster Chambers, Ripon HG4 1QT

            @ <0 >100
            The Directors | Our ref: JR/LAR12/3
            Larkmoor Design Ltd | Date and tax point: {date}
            18 Tanner's Row, York YO1 6JB | VAT number: 618 2205 47

            * VAT invoice {number}
            To our professional charges for the renewal of your lease from Stavegate Estates Ltd
            at a rent of £28,000.00 a year, for work from 3rd November 2025 to 23rd January 2026.

            @ <0 >62 >80 >100
            * | Net | VAT | Gross
            Our fees | £1,825.00 | £365.00 | £2,190.00
            Search fees (no VAT) | £23.00 | £0.00 | £23.00
            ---
            * Totals | £1,848.00 | £365.00 | {total}

            ~ With compliments. Interest runs on bills unpaid after one month.
        """,
    ),
    Invoice(
        file="adjunto.pdf",
        language="es",
        supplier=("Rotulaciones Almendaro S.L.", "almendaro"),
        number="A-26/0219",
        date=("26/02/2026", "2026-02-26"),
        total=("1.076,90 €", 1076.90),
        layout="""
            @ <0 >100
            # FACTURA | N.º {number}
            | Fecha de expedición: {date}

            @ <0 <52
            * Datos del cliente | Datos del emisor
            Larkmoor Design Ltd | {supplier}
            Calle del Telar 14, 46003 Valencia | Avenida del Molino 73, 46900 Torrent
            NIF W8261047C | CIF B97410268

            Albarán 26/0174, entregado el 20/02/2026. Su pedido: 20866.

            @ <0 >62 >80 >100
            * Concepto | Uds. | Precio | Importe
            ---
            Vinilo de escaparate | 4 | 135,00 | 540,00
            Lona impresa con ojales | 2 | 110,00 | 220,00
            Montaje | 1 | 130,00 | 130,00

            @ >25 >45 >70 >100
            * Base imponible | % IVA | Cuota IVA | Total factura
            890,00 € | 21 | 186,90 € | {total}

            Forma de pago: transferencia. Vencimiento: 28/03/2026.
        """,
    ),
    Invoice(
        file="export.pdf",
        language="en-US",
        supplier=("Nimbrel Software Corp.", "nimbrel"),
        number="9F3C21A7-0014",
        date=("Jun 1, 2026", "2026-06-01"),
        total=("$699.84", 699.84),
        layout="""
            # Invoice

            @ <0 <20
            Invoice number | {number}
            Date of issue | {date}
            Date due | Jun 15, 2026
            Customer ID | cus_84KD02LM

            @ <0 <50
            * {supplier} | Bill to
            900 Harbor Loop, Floor 3 | Larkmoor Design Ltd
            Tacoma, WA 98402 | 240 Alder St, Albany, NY 12207
            billing@nimbrel.example | accounts@larkmoor.example

            # {total} USD due Jun 15, 2026

            @ <0 >66 >82 >100
            ~ Description | Qty | Unit price | Amount
            ---
            Team plan, Jun 1 - Jun 30, 2026 | 15 | $44.00 | $660.00
            Extra storage, 500 GB | 2 | $30.00 | $60.00
            | | Subtotal | $720.00
            | | Discount (10%) | -$72.00
            | | Sales tax (8%) | $51.84
            * | | Amount due | {total}
        """,
    ),
    Invoice(
        file="final.docx",
        language="en-GB",
        supplier=("Imogen Tarrowby Photography", "tarrowby"),
        number="087",
        date=("Monday 11 May 2026", "2026-05-11"),
        total=("£1,012.75", 1012.75),
        layout="""
            # {supplier}
            The Old Dairy, Helmsley YO62 5AB
            hello@tarrowby.example

            {date}

            Priya Nandal
            Larkmoor Design Ltd
            18 Tanner's Row, York YO1 6JB

            Dear Priya,
            * Invoice {number}: showroom shoot
            It was lovely to work with you on 29 April 2026. Here are my charges, as in quote 112.

            @ <0 >100
            Full day of photography | £750.00
            Retouching, 19 images at £12.00 | £228.00
            Mileage and parking | £34.75

            That comes to {total} in all. I am not registered for VAT.
            Please pay by 25 May 2026 to sort code 00-63-10, account 48820173.

            Best wishes,
            Imogen
        """,
    ),
    Invoice(
        file="Document1.docx",
        language="en-US",
        supplier=("Quillfeather Staffing Group", "quillfeather"),
        number="QS-26-3308",
        date=("March 9, 2026", "2026-03-09"),
        total=("$2,464.50", 2464.50),
        layout="""
            @ <0 <50
            * Client | Remit to
            Larkmoor Design Ltd | {supplier}
            240 Alder St | PO Box 7718
            Albany, NY 12207 | Hartford, CT 06101

            # Weekly Service Invoice

            @ <0 <25 <50 <75
            Week ending | March 6, 2026 | Client no. | QS-1174
            Billed on | {date} | Invoice ID | {number}
            Terms | Net 15 | Pay by | March 24, 2026

            @ <0 >60 >80 >100
            * Associate | Hours | Bill rate | Extended
            D. Okafor, CAD drafter | 40.0 | $42.00 | $1,680.00
            D. Okafor, overtime | 3.5 | $63.00 | $220.50
            M. Reyes, reception | 24.0 | $23.50 | $564.00
            * Total this invoice | 67.5 | | {total}

            Year-to-date billing: $14,207.00. Approved timesheets are on file.
        """,
    ),
    Invoice(
        file="Dokument.docx",
        language="de",
        supplier=("Elektro Wendelgast e.K.", "wendelgast"),
        number="R 1184/26",
        date=("4. Mai 2026", "2026-05-04"),
        total=("EUR 747,32", 747.32),
        layout="""
            Firma
            Larkmoor Design Ltd
            Severinswall 31
            50678 Köln

            @ >100
            Bonn, den {date}

            * Rechnung {number}
            Sehr geehrte Damen und Herren,
            für die am 27. April 2026 ausgeführten Arbeiten (Angebot A 0963/26) berechnen wir:

            @ <0 >60 >80 >100
            * Leistung | Anzahl | Einzelpreis | Betrag
            Monteurstunde | 5 | 62,00 | 310,00
            LED-Panel 40 W | 6 | 48,50 | 291,00
            Anfahrt | 1 | 27,00 | 27,00
            Nettobetrag | | | EUR 628,00
            Umsatzsteuer 19 % | | | EUR 119,32
            * Endbetrag brutto | | | {total}

            Bitte überweisen Sie den Betrag bis zum 18. Mai 2026.
            Mit freundlichen Grüßen
            {supplier}

            ~ Am Brückenhof 6, 53111 Bonn · Steuernummer 205/5118/0947
        """,
    ),
    Invoice(
        file="for accounts.docx",
        language="en-GB",
        supplier=("Gorsemere Cleaning Services", "gorsemere"),
        number="GCS2291",
        date=("28/02/2026", "2026-02-28"),
        total=("£686.40", 686.40),
        layout="""
            # SALES INVOICE

            @ <0 <30
            From: | {supplier}, 41 Foss Lane, Selby YO8 4PL
            To: | Larkmoor Design Ltd, 18 Tanner's Row, York YO1 6JB
            Contract: | CT0518, started 15/09/2024
            Inv. ref: | {number}
            Raised: | {date}

            @ <0 >70 >100
            * Work carried out | Visits | Cost
            Evening office clean | 12 | £432.00
            Windows, inside and out (17/02/2026) | 1 | £95.00
            Washroom consumables | | £45.00

            @ >100
            Net: £572.00
            VAT @ 20%: £114.40
            * Gross: {total}

            Cleared funds should reach us by 30/03/2026. From April the evening rate rises to £38.00.
            ~ VAT 290 6613 52
        """,
    ),
    Invoice(
        file="a_payer.docx",
        language="fr",
        supplier=("Traductions Orsenval SAS", "orsenval"),
        number="2026-T-071",
        date=("21/01/2026", "2026-01-21"),
        total=("1 180,80 EUR", 1180.80),
        layout="""
            # {supplier}
            ~ SAS au capital de 15 000,00 EUR, 3 quai des Vanniers, 44000 Nantes

            @ >100
            Facturé à : Larkmoor Design Ltd
            27 rue des Tisserands, 59000 Lille

            @ <0 <25 <50 <75
            * N° de facture | Date d'émission | Bon de commande | Date de livraison
            {number} | {date} | BC-20802 | 19/01/2026

            @ <0 >60 >80 >100
            * Prestation | Volume | Tarif | Total HT
            Traduction du catalogue | 5 400 mots | 0,16 | 864,00
            Relecture de la maquette | 2 h | 60,00 | 120,00

            @ <50 >100
            Montant hors taxes | 984,00 EUR
            TVA (20 %) | 196,80 EUR
            * Net à payer TTC | {total}

            À régler avant le 20/02/2026. Pas d'escompte pour paiement anticipé.
            ~ N° TVA intracommunautaire : FR27530918446
        """,
    ),
    Invoice(
        file="view.html",
        language="en-GB",
        supplier=("Fennimast Hosting Ltd", "fennimast"),
        number="FH-1029384",
        date=("2026-02-15", "2026-02-15"),
        total=("197.98 GBP", 197.98),
        layout="""
            ~ Client area > Billing > My invoices

            # Invoice #{number}
            * UNPAID
            Due date: 2026-03-01

            @ <0 >100
            * Invoiced To | Pay To
            Larkmoor Design Ltd | {supplier}
            18 Tanner's Row, York | 60 Exchange Quay, Salford
            VAT ID GB 155 9024 61 | VAT ID GB 833 4107 29

            @ <0 >100
            * Payment Method | Invoice Date
            Bank transfer | {date}

            @ <0 >100
            Managed server (2026-03-01 to 2026-03-31) | 139.00 GBP
            Domain renewal: larkmoor.example, 2 years | 25.98 GBP
            Sub Total | 164.98 GBP
            20.00% VAT | 33.00 GBP
            Credit | 0.00 GBP
            * Total | {total}

            ~ Back to client area · Print · Download
        """,
    ),
    Invoice(
        file="order-details.html",
        language="en-US",
        supplier=("Tollivane Tool & Hardware", "tollivane"),
        number="INV0058127",
        date=("Apr 7, 2026", "2026-04-07"),
        total=("$301.25", 301.25),
        layout="""
            # Thanks for shopping with {supplier}
            Order 114-6620-9035 was placed on Apr 2, 2026 and shipped on Apr 6, 2026.
            This is your invoice {number}, issued {date}. Keep it for your records.

            @ <0 <20 >80 >100
            * SKU | Product | Qty | Price
            DR-2210 | Cordless drill kit, 18 V | 1 | $189.99
            CL-0406 | Bar clamp, 24 in | 4 | $67.80
            GL-1180 | Wood glue, 16 oz | 1 | $8.20

            @ <0 >100
            Item(s) subtotal | $265.99
            Shipping & handling | $12.95
            Total before tax | $278.94
            Sales tax | $22.31
            * Grand total | {total}

            Billing address: Larkmoor Design Ltd, 240 Alder St, Albany, NY 12207
            Paid with the card ending in 4471. Returns are accepted until May 6, 2026.
            ~ Free shipping on orders over $350.00 at tollivane.example
        """,
    ),
    Invoice(
        file="page.html",
        language="es",
        supplier=("Hotel Mirasoles S.A.", "mirasoles"),
        number="H2026-004471",
        date=("13 de marzo de 2026", "2026-03-13"),
        total=("493,90 €", 493.90),
        layout="""
            # {supplier}
            Paseo de la Ribera 20, 50003 Zaragoza · CIF A50271934

            @ <0 <50
            Huésped: Priya Nandal | Habitación: 314
            Empresa: Larkmoor Design Ltd | Reserva: 88120456
            Calle del Telar 14, Valencia | Llegada: 9 de marzo de 2026
            NIF W8261047C | Salida: 12 de marzo de 2026

            * Factura número {number}, emitida el {date}

            @ <0 >70 >100
            * Servicio | Cantidad | Importe sin IVA
            Alojamiento | 3 | 354,00 €
            Desayuno | 3 | 42,00 €
            Restaurante | 1 | 53,00 €
            Base | | 449,00 €
            IVA 10 % | | 44,90 €
            * Total (IVA incluido) | | {total}

            Pagado con tarjeta. Pendiente: 0,00 €. Gracias por su visita.
        """,
    ),
    Invoice(
        file="statement.html",
        language="en-GB",
        supplier=("Corvessa Telecom Limited", "corvessa"),
        number="M00471186",
        date=("18-Jun-2026", "2026-06-18"),
        total=("£226.56", 226.56),
        layout="""
            Hello Larkmoor Design Ltd,
            # Your June bill is {total}
            That is £14.16 more than last month. We will take it on or after 02-Jul-2026.

            @ <0 <33 <66
            * Customer number | Invoice reference | Issued
            C00918245 | {number} | {date}

            @ <0 >60 >80 >100
            * User | Plan | Extras | Ex VAT
            07700 900114 | £59.00 | £0.00 | £59.00
            07700 900562 | £59.00 | £11.80 | £70.80
            07700 900871 | £59.00 | £0.00 | £59.00
            All users | | | £188.80
            VAT (20%) | | | £37.76

            Your contract ends on 30-Nov-2027.
            ~ This is a VAT invoice from {supplier}, 1 Beacon Park, Reading RG2 6UB.
            ~ Company no. 08812047. VAT no. GB 944 1720 06.
        """,
    ),
    Invoice(
        file="index.html",
        language="en-US",
        supplier=("Yarrowgate Coworking LLC", "yarrowgate"),
        number="YG-2026-0702",
        date=("July 1st, 2026", "2026-07-01"),
        total=("USD 1,395.00", 1395.00),
        layout="""
            @ <0 >100
            # Membership invoice | {number}

            Prepared for Larkmoor Design Ltd (member M-2024-0311)
            Attn: Priya Nandal, 240 Alder St, Albany, NY 12207

            @ <0 <30
            Payment due | July 10th, 2026
            Invoiced | {date}
            Member since | March 11th, 2024

            @ <0 >100
            Dedicated desks, 3 at USD 425.00 | USD 1,275.00
            Conference room, June 23rd | USD 160.00
            Color printing | USD 35.00
            Referral credit | (USD 75.00)
            * You owe | {total}

            We hold your security deposit of USD 1,700.00, which is not part of this invoice.
            Make checks payable to {supplier}, 77 Mercer Yard, Boston, MA 02127.
        """,
    ),
    Invoice(
        file="spool_003.txt",
        language="en-GB",
        supplier=("DUNMARROW TIMBER MERCHANTS LTD", "dunmarrow"),
        number="SI604418",
        date=("16/03/26", "2026-03-16"),
        total=("1,033.56", 1033.56),
        layout="""
            {supplier}
            SAWMILL ROAD, MALTON YO17 7EH   VAT NO 337 9051 24
            ---

            @ <0 <55 >100
            LARKMOOR DESIGN LTD | DOCUMENT | INVOICE
            18 TANNER'S ROW | DOC NO | {number}
            YORK YO1 6JB | TAX DATE | {date}
            A/C L0219 | DEL NOTE | DN598207
            | DESPATCHED | 13/03/26

            @ <0 <12 >66 >82 >100
            CODE | GOODS | QTY | EACH | VALUE
            ---
            PLY18B | BIRCH PLY 18MM | 8 | 78.50 | 628.00
            MDF12 | MDF SHEET 12MM | 9 | 22.70 | 204.30
            CARR | CARRIAGE | 1 | 29.00 | 29.00
            ---

            @ <55 >100
            TOTAL GOODS | 861.30
            TOTAL VAT | 172.26
            INVOICE TOTAL GBP | {total}

            CREDIT LIMIT 5,000.00. SETTLEMENT BY 30/04/26. E&OE.
        """,
    ),
    Invoice(
        file="note.txt",
        language="en-US",
        supplier=("Halvorby Plumbing & Heating", "halvorby"),
        number="2217",
        date=("Feb. 12, 2026", "2026-02-12"),
        total=("$529.20", 529.20),
        layout="""
            {supplier}
            19 Creek Rd, Delmar NY 12054, (518) 555-0142
            Master plumber license 30871

            Job 1964 for Larkmoor Design Ltd, 240 Alder St, Albany

            Came out Feb. 10, 2026 for no hot water in the shop. Replaced the
            thermostat and relief valve, flushed the tank and tested. The heater is
            old and a new one would run about $1,850.00 installed.

            Labor, 3 hrs at $110 = $330.00
            Parts = $115.00
            Trip charge = $45.00
            Tax 8% on $490.00 = $39.20
            Total owed = {total}

            Invoice no. {number}, written {date}.
            Please send a check by Feb. 26, 2026. Thanks, Gus
        """,
    ),
    Invoice(
        file="tekst.txt",
        language="nl",
        supplier=("Koeriersdienst Veldspaat V.O.F.", "veldspaat"),
        number="F2026.0533",
        date=("2 juni 2026", "2026-06-02"),
        total=("EUR 284,35", 284.35),
        layout="""
            Aan: Larkmoor Design Ltd, Singelpad 4, 3811 NB Amersfoort
            Klantnummer: K2019.0087

            Betreft: factuur {number}
            Datum: {date}

            In de afgelopen maand reden wij voor u de volgende ritten:

            @ <0 <22 >100
            6 mei 2026 | Amersfoort - Zwolle | EUR 72,50
            19 mei 2026 | Amersfoort - Rotterdam (spoed) | EUR 118,00
            28 mei 2026 | Amersfoort - Hilversum | EUR 44,50
            ---
            | Subtotaal | EUR 235,00
            | 21% btw | EUR 49,35
            | Totaal inclusief btw | {total}

            Graag betalen voor 16 juni 2026, onder vermelding van het factuurnummer.

            {supplier}
            Loodsweg 11, 3812 RA Amersfoort, KvK 32190476, btw NL819204463B01
        """,
    ),
    Invoice(
        file="copy.txt",
        language="en-GB",
        supplier=("Ashkettle Coffee Roasters", "ashkettle"),
        number="ACR/0926",
        date=("7 July 2026", "2026-07-07"),
        total=("£243.60", 243.60),
        layout="""
            TAX INVOICE (customer copy)
            ---

            @ <0 <24
            Customer | Larkmoor Design Ltd, York
            Standing order | SO/0311
            Ordered | 1 July 2026
            Delivered | 6 July 2026
            Supplier | {supplier}
            Address | Arch 9, Viaduct Street, Hull HU1 2AA
            VAT registration | GB 266 0418 73
            Number | {number}
            Dated | {date}
            Amount payable | {total} by 21 July 2026

            Made up of:
            - 8 kg house espresso at £19.50, zero rated: £156.00
            - Machine rental for July, standard rated: £55.00
            - Cleaning tablets, standard rated: £18.00
            - VAT at 20% on £73.00: £14.60

            Your next delivery is on 3 August 2026.
        """,
    ),
    Invoice(
        file="message.eml",
        language="en-GB",
        supplier=("Wrenlatch Security Systems Ltd", "wrenlatch"),
        number="WS-77120",
        date=("20 April 2026", "2026-04-20"),
        total=("£571.20", 571.20),
        mail=Mail(
            sender="Accounts <accounts@wrenlatch.example>",
            to="accounts@larkmoor.example",
            sent="Tue, 21 Apr 2026 08:14:00 +0100",
            subject="Alarm maintenance renewal",
        ),
        layout="""
            Dear Ms Nandal,

            We no longer post paper invoices, so please treat this email as yours.

            Invoice number: {number}
            Tax point / invoice date: {date}
            Customer: Larkmoor Design Ltd, site 40318
            Agreement: WS-M-2207, cover from 1 May 2026 to 30 April 2027

            @ <0 >80
            Intruder alarm maintenance | £260.00
            24-hour monitoring | £216.00
            Total excluding VAT | £476.00
            VAT | £95.20
            Total including VAT | {total}

            Payment is due on 20 May 2026.

            Kind regards,
            Colin Baird, Credit Control
            {supplier}
            8 Keep Lane, Harrogate HG1 5RD, VAT GB 509 3386 14
        """,
    ),
    Invoice(
        file="inbox_0231.eml",
        language="en-US",
        supplier=("Sablewick Media, Inc.", "sablewick"),
        number="AD-550871",
        date=("August 3, 2026", "2026-08-03"),
        total=("$4,122.50", 4122.50),
        mail=Mail(
            sender="Billstream <no-reply@billstream.example>",
            to="accounts@larkmoor.example",
            sent="Mon, 03 Aug 2026 16:40:00 -0400",
            subject="You have a new invoice",
            carries="html",
        ),
        layout="""
            # {supplier} sent you an invoice
            * {total}
            Due September 2, 2026

            @ <0 >100
            Advertiser | Larkmoor Design Ltd
            Insertion order | IO-550412
            Invoice | {number}
            Invoice date | {date}

            @ <0 >100
            Half-page print ad, July issue | $3,200.00
            Newsletter sponsorship, July 14, 2026 | $1,650.00
            Rate card subtotal | $4,850.00
            Frequency discount, 15% | -$727.50
            Tax | $0.00
            * Total | {total}

            Questions? Write to ads@sablewick.example or 310 Press Ave, Chicago, IL 60607.
            ~ Delivered by Billstream, the easy way to get paid.
        """,
    ),
    Invoice(
        file="nachricht.eml",
        language="de",
        supplier=("Bürowelt Tannhuber AG", "tannhuber"),
        number="RE-9047716",
        date=("15.06.2026", "2026-06-15"),
        total=("2.197,93 €", 2197.93),
        mail=Mail(
            sender="Kundenservice <service@tannhuber.example>",
            to="accounts@larkmoor.example",
            sent="Tue, 16 Jun 2026 06:05:00 +0200",
            subject="Ihre Unterlagen",
            carries="Beleg.pdf",
            note="Guten Tag,\n\nim Anhang finden Sie Ihre Rechnung.\n\nIhr Kundenservice\n",
        ),
        layout="""
            @ <0 >100
            # RECHNUNG | {supplier}
            | Lagerstraße 40, 90451 Nürnberg

            Rechnungsempfänger: Larkmoor Design Ltd, Severinswall 31, 50678 Köln

            @ <0 <20 <40 <60 <80
            ~ Bestell-Nr. | Bestellt am | Lieferschein | Beleg-Nr. | Belegdatum
            B-3318052 | 08.06.2026 | LS-7720193 | {number} | {date}

            @ <0 >60 >80 >100
            * Artikel | Stück | Einzel brutto | Summe brutto
            ---
            Drehstuhl Ergo 5 | 4 | 391,51 € | 1.566,04 €
            Rollcontainer, weiß | 3 | 210,63 € | 631,89 €
            ---
            * Gesamtbetrag | | | {total}
            darin enthalten 19 % USt. | | | 350,93 €
            Warenwert netto | | | 1.847,00 €

            2 % Skonto (43,96 €) bis 25.06.2026, ohne Abzug bis 15.07.2026.
            ~ USt-IdNr. DE271904538
        """,
    ),
    Invoice(
        file="fwd.eml",
        language="en-GB",
        supplier=("Mossbarrow Van Hire", "mossbarrow"),
        number="H-31907",
        date=("22.05.2026", "2026-05-22"),
        total=("£418.80", 418.80),
        mail=Mail(
            sender="Priya Nandal <priya@larkmoor.example>",
            to="accounts@larkmoor.example",
            sent="Wed, 27 May 2026 11:32:00 +0100",
            subject="Fwd: paperwork",
            carries="attachment.pdf",
            note="Hi Tom,\n\nThis came to me by mistake. Can you pay it?\n\nPriya\nLarkmoor Design Ltd\n",
        ),
        layout="""
            @ <0 <56
            # {supplier} | Hire invoice
            Ring Road Depot, York YO26 6RA | No. {number}
            VAT 184 7730 52 | Date {date}

            @ <0 <16 <56 <74
            Hirer | Larkmoor Design Ltd | Agreement | RA-88214
            Driver | T. Whitlock | Date out | 18.05.2026
            Vehicle | Luton with tail lift | Date in | 21.05.2026

            @ <0 >100
            ---
            3 days at £82.00 | £246.00
            Damage waiver (excess £1,000.00) | £45.00
            Refuelling | £58.00
            ---
            Hire charges | £349.00
            Value added tax, 20% | £69.80
            * TOTAL TO PAY | {total}

            ~ Account terms: payment by 21.06.2026. Mileage out 41,208, in 41,655.
        """,
    ),
    Invoice(
        file="courriel.eml",
        language="fr",
        supplier=("Fleurs Capucel", "capucel"),
        number="F-00862",
        date=("1er avril 2026", "2026-04-01"),
        total=("271,20 €", 271.20),
        mail=Mail(
            sender="Odile Marchet <odile@capucel.example>",
            to="accounts@larkmoor.example",
            sent="Wed, 01 Apr 2026 18:20:00 +0200",
            subject="Votre abonnement floral",
        ),
        layout="""
            Bonjour,

            Voici notre facture n° {number} du {date}, établie au nom de
            Larkmoor Design Ltd, 27 rue des Tisserands, Lille (compte CL-00144).

            - 4 bouquets d'accueil à 39,00 € HT : 156,00 €
            - 1 composition livrée le 19 mars 2026 : 70,00 €

            Sous-total HT : 226,00 €
            TVA à 20 % : 45,20 €
            Somme à régler, toutes taxes comprises : {total}

            Merci d'effectuer le virement pour le 30 avril 2026 au plus tard.

            Bien cordialement,
            Odile Marchet
            {supplier}, 6 place aux Herbes, 59800 Lille
            SIREN 490 218 763
        """,
    ),
    Invoice(
        file="saved mail.eml",
        language="en-US",
        supplier=("Ostrander Vane CPAs", "ostrander"),
        number="26-1145",
        date=("April 17, 2026", "2026-04-17"),
        total=("$2,910.00", 2910.00),
        mail=Mail(
            sender="Dana Whitcomb <dana@ostrandervane.example>",
            to="accounts@larkmoor.example",
            sent="Mon, 20 Apr 2026 09:03:00 -0400",
            subject="Our fees",
            carries="fees.docx",
            note="Hello Priya,\n\nOur invoice is attached. Call me with any questions.\n\nDana\n",
        ),
        layout="""
            # {supplier}
            52 State Street, Schenectady, NY 12305

            Larkmoor Design Ltd
            240 Alder St, Albany, NY 12207

            @ <0 <50
            Client ID: 19-0442 | Invoice No.: {number}
            Engagement letter: January 8, 2026 | Date: {date}

            * For professional services rendered through March 31, 2026

            @ <0 >100
            Preparation of 2025 federal and state returns | $2,150.00
            Quarterly sales tax filing | $385.00
            Payroll advice, 1.5 hours | $375.00
            * Current invoice amount | {total}

            Your last payment, $1,240.00, arrived on February 3, 2026. Thank you.
            ~ Due on receipt. A charge of 1.5% a month applies after 30 days.
        """,
    ),
]

if __name__ == "__main__":
    save_set(INVOICES)
