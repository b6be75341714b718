"""Thirty model-written and model-labelled invoices; all firms in them are fictional."""

from invoice_files import Invoice, Mail, save_set

INVOICES = [
    Invoice(
        "Invoice_208417.pdf",
        "en-GB",
        ("Thrumley Packaging Supplies Ltd", "thrumley"),
        "208417",
        ("04/03/2025", "2025-03-04"),
        ("£532.44", 532.44),
        """
        @ <0 >100
        # {supplier} | INVOICE
        ~ Unit 9, Cinder Bank Estate, Dudley DY2 9QX
        ~ Tel 01632 960214   sales@thrumley.example

        @ <0 <33 <66 >100
        * Invoice To | Deliver To
        Orlwick Preserves Ltd | Orlwick Preserves Ltd | Invoice No | {number}
        14 Tannery Lane | Goods In, Rear Yard | Invoice/Tax Date | {date}
        Ludlow | Ludlow | Cust. Order No | PO-3391
        SY8 1RW | SY8 1RW | Account No | ORL002

        @ <0 <10 >72 >86 >100
        * Qty | Details | Unit Price | Net Amt | VAT
        ---
        400 | Single wall carton 305 x 229 x 152 | 0.58 | 232.00 | 46.40
        36 | Buff tape 48mm x 66m | 1.45 | 52.20 | 10.44
        6 | Paper void fill roll | 24.50 | 147.00 | 29.40

        @ <62 >100
        Total Net Amount | £431.20
        Carriage Net | £12.50
        Total VAT Amount | £88.74
        * Invoice Total | {total}

        ~ Terms: 30 days end of month. BACS: sort code 20-99-41, account 60318274.
        ~ Goods remain our property until paid for in full. Shortages must be reported within 3 days.
        ~ Registered in England No. 05829174. VAT Reg No. GB 884 2071 35
        """,
    ),
    Invoice(
        "scan_0312.pdf",
        "en-US",
        ("Kessock Ridge Heating & Air, Inc.", "kessock"),
        "41877",
        ("3/11/2025", "2025-03-11"),
        ("$684.30", 684.30),
        """
        @ <0 <68 <85
        # {supplier} | Invoice
        2280 Foundry Road
        Dayton, OH 45414 | Date | Invoice #
        (937) 555-0142 | {date} | {number}

        @ <0 <50
        * Bill To | Service Location
        Marrowgate Print Works LLC | Press room, rooftop unit 2
        615 Canal Street | 615 Canal Street
        Dayton, OH 45402 | Dayton, OH 45402

        @ <0 <25 <50 <75
        * P.O. No. | Terms | Due Date | Work Order
        Verbal | Net 15 | 3/26/2025 | WO-9052

        @ <0 <12 >84 >100
        * Quantity | Description | Rate | Amount
        ---
        1 | Diagnostic call 3/7, no heat | 95.00 | 95.00T
        1 | Draft inducer motor assembly | 254.06 | 254.06T
        2.5 | Labor, regular hours | 115.00 | 287.50T

        @ <0 <62 >100
        Thank you for your business. | Subtotal | $636.56
        | Sales Tax (7.5%) | $47.74
        * | Total | {total}
        | Payments/Credits | $0.00
        * | Balance Due | {total}

        ~ Parts carry a one-year warranty, labor 90 days. Past due accounts are charged 1.5% per month.
        """,
    ),
    Invoice(
        "RE-2025-01846.pdf",
        "de",
        ("Vellbrück Elektrogroßhandel GmbH & Co. KG", "vellbrück"),
        "RE-2025-01846",
        ("13.03.2025", "2025-03-13"),
        ("1.106,46 €", 1106.46),
        """
        @ >100
        # VELLBRÜCK
        Licht · Kabel · Installation

        ~ {supplier} · Am Gleisbogen 7 · 34123 Kassel

        @ <0 <60 >100
        Tischlerei Ahornwinkel GmbH | Kunden-Nr. | 20418
        Mühlenstieg 22 | Auftrag | AB-77310
        37081 Göttingen | Lieferdatum | 11.03.2025
        | Datum | {date}

        # Rechnung {number}

        @ <0 <7 >68 >84 >100
        * Pos. | Bezeichnung | Menge | Einzelpreis | Gesamt
        ---
        1 | LED-Hallenstrahler 150 W | 8 St | 84,90 | 679,20
        2 | Mantelleitung NYM-J 5x2,5 | 100 m | 1,87 | 187,00
        3 | CEE-Wandsteckdose 16 A | 6 St | 10,60 | 63,60

        @ <58 >100
        Nettobetrag | 929,80 €
        zzgl. 19 % USt. | 176,66 €
        * Rechnungsbetrag | {total}

        Zahlbar bis 23.03.2025 mit 2 % Skonto (1.084,33 €), bis 12.04.2025 ohne Abzug.
        Die Ware bleibt bis zur vollständigen Bezahlung unser Eigentum.

        @ <0 <34 <64
        ---
        ~ Sitz: Kassel, HRA 19284 | Tel. 0561 000 48-0 | Fuldaauer Gewerbebank eG
        ~ USt-IdNr. DE284910573 | info@vellbrueck.example | IBAN DE41 5209 9900 0041 8827 03
        """,
    ),
    Invoice(
        "INV-0763.pdf",
        "en-GB",
        ("Pellow & Finch Design Limited", "pellow"),
        "INV-0763",
        ("7 Mar 2025", "2025-03-07"),
        ("2,214.00", 2214.00),
        """
        @ <0 <44 <68
        # TAX INVOICE
        | Invoice Date | {supplier}
        Orlwick Preserves Ltd | {date} | Studio 4, The Ropewalk
        14 Tannery Lane | Invoice Number | Bristol
        Ludlow SY8 1RW | {number} | BS1 6ZT
        | Reference | VAT Number
        | Summer labels | 317 5528 64

        @ <0 >58 >73 >83 >100
        * Description | Quantity | Unit Price | VAT | Amount GBP
        ---
        Label artwork, six flavours | 6.00 | 220.00 | 20% | 1,320.00
        Trade brochure amendments | 5.00 | 65.00 | 20% | 325.00
        Printed proofs | 1.00 | 200.00 | 20% | 200.00

        @ >83 >100
        Subtotal | 1,845.00
        TOTAL VAT 20% | 369.00
        * TOTAL GBP | {total}

        * Due Date: 6 Apr 2025
        Please pay by bank transfer to sort code 08-77-12, account 44091826.

        ---
        # PAYMENT ADVICE

        @ <0 <55 <76
        To: {supplier} | Customer | Orlwick Preserves Ltd
        Studio 4, The Ropewalk | Invoice Number | {number}
        Bristol BS1 6ZT | Amount Due | {total}
        | Due Date | 6 Apr 2025

        ~ Company Registration No: 11640382.
        """,
    ),
    Invoice(
        "facture_mars.pdf",
        "fr",
        ("Cartonnages Brévannec SAS", "brévannec"),
        "FA250392",
        ("18/03/2025", "2025-03-18"),
        ("1 459,20 €", 1459.20),
        """
        @ <0 <58
        * {supplier}
        ZA des Quatre Vents, 6 rue des Ajoncs
        56300 Pontivy
        Tél. 02 61 91 40 18 | Biscuiterie Kerlouvin SARL
        | 27 quai des Goémoniers
        | 29900 Concarneau

        # FACTURE

        @ <0 <20 <40 <60 <82
        * Numéro | Date | Code client | Votre commande | Échéance
        {number} | {date} | 411KERL | CF-1187 | 17/04/2025

        @ <0 <14 >68 >83 >100
        * Réf. | Désignation | Qté | P.U. HT | Montant HT
        ---
        | BL n° 30941 du 14/03/2025
        ET250 | Étui imprimé 250 g | 4 000 | 0,21 | 840,00
        CA40 | Caisse américaine 40x30x20 | 350 | 0,92 | 322,00
        PORT | Participation au transport | 1 | 54,00 | 54,00

        @ <0 <16 <28 <64 >100
        Base HT | Taux | Montant TVA | Total HT | 1 216,00 €
        1 216,00 | 20 % | 243,20 | Total TVA | 243,20 €
        * | | | Total TTC | {total}

        Règlement par virement : IBAN FR76 1999 8000 4100 0527 3810 462

        ~ Pas d'escompte pour paiement anticipé. Pénalités de retard : trois fois le taux d'intérêt légal.
        ~ Indemnité forfaitaire pour frais de recouvrement : 40 €.
        ~ SAS au capital de 120 000 € - RCS Lorient 492 807 316 - TVA FR38 492807316
        """,
    ),
    Invoice(
        "7730219458.pdf",
        "en-US",
        ("Dunhallow Industrial Supply Co.", "dunhallow"),
        "7730219458",
        ("03/19/25", "2025-03-19"),
        ("412.57", 412.57),
        """
        @ <0 >100
        # DUNHALLOW | ORIGINAL INVOICE
        ~ Safety - Janitorial - Material Handling | Page 1 of 1

        @ <0 <58 >100
        SOLD TO: | ACCOUNT NUMBER | 8841027
        MARROWGATE PRINT WORKS LLC | INVOICE NUMBER | {number}
        ATTN ACCOUNTS PAYABLE | INVOICE DATE | {date}
        615 CANAL ST | DUE DATE | 04/18/25
        DAYTON OH 45402 | SALES ORDER | 15520874

        @ <0 <22 <44 <66 <85
        ~ CUSTOMER PO | SHIP VIA | DATE SHIPPED | TERMS | FOB
        MP-2206 | GROUND | 03/18/25 | NET 30 | ORIGIN

        @ <0 <12 >64 >72 >86 >100
        * ITEM | DESCRIPTION | SHIP | B/O | PRICE | EXTENDED
        ---
        4KD18 | NITRILE GLOVES L 100/BX | 12 | 0 | 11.85 | 142.20
        9TW02 | SHOP WIPERS 475/RL | 4 | 2 | 32.40 | 129.60
        2MM71 | STRETCH FILM 18 IN | 4 | 0 | 21.75 | 87.00

        @ >25 >50 >75 >100
        * MERCHANDISE | FREIGHT | SALES TAX | AMOUNT DUE
        358.80 | 24.99 | 28.78 | {total}

        * PLEASE REMIT TO:
        {supplier}
        Dept. 4410, PO Box 88120, Indianapolis, IN 46206

        ~ Back-ordered items are billed when shipped. Returns require authorization. FEIN 35-0098412.
        """,
    ),
    Invoice(
        "Factuur 20250214.pdf",
        "nl",
        ("Koeltechniek Zwaluwstede B.V.", "zwaluwstede"),
        "20250214",
        ("10-03-2025", "2025-03-10"),
        ("€ 621,94", 621.94),
        """
        @ <0 <62
        # Factuur
        * | {supplier}
        | Ankerweg 41
        Lunchroom De Tinnen Reiger | 8042 PX Zwolle
        T.a.v. de administratie | KvK 58210937
        Kleine Vispoort 8 | Btw NL852930417B01
        8261 DA Kampen | service@zwaluwstede.example

        @ <0 <22 <55 <77
        Factuurnummer: | {number} | Debiteurnummer: | 10583
        Factuurdatum: | {date} | Werkbon: | W-6620
        Vervaldatum: | 24-03-2025 | Uitgevoerd op: | 05-03-2025

        @ <0 <10 >74 >84 >100
        * Aantal | Omschrijving | Prijs | Btw | Totaal
        ---
        3 | Arbeidsuren onderhoud koelcel | € 72,50 | 21% | € 217,50
        1 | Ventilatormotor verdamper | € 168,00 | 21% | € 168,00
        1 | Deurrubber koelwerkbank | € 83,50 | 21% | € 83,50
        1 | Voorrijkosten | € 45,00 | 21% | € 45,00

        @ >82 >100
        Totaal excl. btw | € 514,00
        Btw 21% | € 107,94
        * Te betalen | {total}

        Wij verzoeken u het bedrag binnen 14 dagen over te maken op NL62 ZWST 0318 4420 97
        onder vermelding van het factuurnummer.

        ~ Op al onze leveringen zijn onze algemene voorwaarden van toepassing.
        """,
    ),
    Invoice(
        "bill-march.pdf",
        "en-GB",
        ("Lumbrook Telecom Limited", "lumbrook"),
        "LT00948213",
        ("1 March 2025", "2025-03-01"),
        ("£187.15", 187.15),
        """
        @ <0 >100
        # lumbrook | Your business bill

        @ <0 <58 >100
        Haverstoke Surveying LLP | Account number | 5520 8841
        2nd Floor, 31 Sheep Street | Bill number | {number}
        Northampton | Bill date | {date}
        NN1 2NE | Billing period | 1 Mar - 31 Mar

        @ <0 >100
        Your last bill | £179.88
        Payment received 17 February, thank you | -£179.88
        Brought forward | £0.00

        @ <0 >100
        * This month's charges
        ---
        Business fibre 500 | £54.00
        Hosted phone, 6 users | £57.00
        Mobile SIM plans, 3 | £42.00
        Calls outside your plan (February) | £7.96
        Multi-service discount | -£5.00
        ---
        Charges before VAT | £155.96
        VAT at 20% | £31.19
        # Total for this bill | {total}

        You don't need to do anything. We'll collect this by Direct Debit on or just after 17 March 2025.
        Questions? Call 0808 157 0330, Monday to Friday, 8am to 6pm.

        ~ This is a VAT invoice. {supplier}, 80 Wharfside, Reading RG1 8LZ.
        ~ Registered in England and Wales 07731950. VAT number 129 6043 77.
        """,
    ),
    Invoice(
        "Factura_A-318.pdf",
        "es",
        ("Suministros Hosteleros Valdeniebro, S.L.", "valdeniebro"),
        "A/25/0318",
        ("21/03/2025", "2025-03-21"),
        ("448,55 €", 448.55),
        """
        * {supplier}
        ~ Pol. Ind. Las Eras, nave 12 - 50420 Cadrete (Zaragoza)
        ~ CIF B99417260 - Tel. 976 000 314

        @ <0 <16 <52
        * FACTURA | | CLIENTE
        Nº | {number} | Hostal Mirador de Arbuela, S.L.
        Fecha | {date} | C/ del Batán, 5
        Cód. cliente | 430087 | 22002 Huesca
        Albarán | 2291 | CIF B22608135

        @ <0 >58 >72 >84 >100
        * Concepto | Cantidad | Precio | Dto. | Importe
        ---
        Servilleta 40x40, caja 1.200 uds. | 5 | 28,40 | | 142,00
        Detergente lavavajillas 20 L | 3 | 46,00 | 5 % | 131,10
        Copa de vino 35 cl, caja 12 uds. | 4 | 24,40 | | 97,60

        @ >22 >42 >66 >100
        ---
        * Base imponible | % IVA | Cuota IVA | TOTAL FACTURA
        370,70 € | 21 | 77,85 € | {total}

        Forma de pago: recibo domiciliado a 30 días. Vencimiento: 20/04/2025
        Cuenta de cargo: ES58 **** **** **** **** 4417

        ~ Inscrita en el Registro Mercantil de Zaragoza, tomo 4102, folio 88, hoja Z-56120.
        ~ Sus datos se tratan para gestionar la relación comercial. No se admiten devoluciones tras 15 días.
        """,
    ),
    Invoice(
        "freight 0324.pdf",
        "en-US",
        ("Tollivane Freight Lines, LLC", "tollivane"),
        "TFL-559032",
        ("Mar 24, 2025", "2025-03-24"),
        ("$596.88", 596.88),
        """
        @ <0 >100
        # FREIGHT INVOICE | {number}
        * {supplier} | Issued {date}
        PO Box 3317, Boise, ID 83703 | Payable by Apr 23, 2025
        billing@tollivane.example | (208) 555-0177

        @ <0 <34 <68
        ---
        * Shipper | Consignee | Bill Charges To
        Quarrenden Cider Co. | Alderpike Market #12 | Quarrenden Cider Co.
        88 Packing House Rd | 4100 W Depot Ave | PO Box 204
        Yakima, WA 98902 | Nampa, ID 83651 | Yakima, WA 98907

        @ <0 <25 <50 <75
        ~ PRO Number | Bill of Lading | Picked Up | Delivered
        318-4470915 | QC-10442 | Mar 18, 2025 | Mar 20, 2025

        @ <0 <10 >64 >80 >100
        * Pcs | Description | Class | Weight | Charges
        ---
        2 | Pallets, bottled beverages | 65 | 2,140 lb | $1,284.00
        | Contract discount 68% | | | -$873.12
        | Fuel surcharge | | | $111.00
        | Liftgate at delivery | | | $75.00
        ---
        * | Please pay this amount (USD) | | | {total}

        ACH: routing 124199870, account 5503918. Include the invoice number with your payment.

        ~ Freight terms: prepaid. Claims for loss or damage must be filed in writing within nine months.
        """,
    ),
    Invoice(
        "Fattura_87_2025.pdf",
        "it",
        ("Torrefazione Montecalvene S.r.l.", "montecalvene"),
        "87/2025",
        ("12/03/2025", "2025-03-12"),
        ("€ 749,08", 749.08),
        """
        # {supplier}
        ~ Via dei Tintori 19 - 36015 Schio (VI) - P.IVA e C.F. 03918420245 - REA VI-362018

        @ <55
        ~ Spett.le
        * Pasticceria Rivalonga S.n.c.
        Corso delle Filande 44
        35013 Cittadella (PD)
        P.IVA 04720930286

        * Fattura n. {number} del {date}
        Rif. DDT n. 142 del 06/03/2025 - Vs. ordine n. 23

        @ <0 <50 >66 >79 >92 >100
        * Descrizione | U.M. | Q.tà | Prezzo | Importo | IVA
        ---
        Miscela Bar in grani | kg | 24 | 19,50 | 468,00 | 22
        Decaffeinato macinato | kg | 4 | 23,00 | 92,00 | 22
        Zucchero in bustine, 10 kg | ct | 2 | 27,00 | 54,00 | 22

        @ <0 <62 >100
        Pagamento: bonifico 30 gg f.m. | Totale imponibile | € 614,00
        Scadenza: 30/04/2025 | IVA 22% | € 135,08
        * IBAN IT27 K099 8160 7500 0000 0418 352 | Totale documento | {total}

        ~ Copia di cortesia. L'originale è stato trasmesso al Sistema di Interscambio.
        ~ Contributo ambientale CONAI assolto ove dovuto.
        """,
    ),
    Invoice(
        "Faktura_30582.pdf",
        "sv",
        ("Granviks Kontorsservice i Norrhult AB", "granviks"),
        "30582",
        ("2025-03-14", "2025-03-14"),
        ("5 093,00", 5093.00),
        """
        @ <0 <62 >100
        # Granviks | Faktura
        | Fakturadatum | {date}
        | Fakturanr | {number}
        | OCR | 3058274

        @ <0 <24 <62
        Kundnr | 1174 | Ekmyra Arkitektkontor AB
        Ert ordernr | 25-031 | Linnégränd 6
        Betalningsvillkor | 30 dagar | 352 33 Växjö
        Förfallodatum | 2025-04-13
        Dröjsmålsränta | 8 %

        @ <0 <12 >68 >84 >100
        * Artnr | Benämning | Antal | À-pris | Summa
        ---
        1102 | Kopieringspapper A4, kartong | 5 | 319,00 | 1 595,00
        2740 | Plotterpapper 914 mm | 4 | 248,50 | 994,00
        5518 | Toner, svart | 1 | 1 390,00 | 1 390,00
        9000 | Frakt | 1 | 95,00 | 95,00

        @ <0 <24 <48 >100
        ---
        Exkl. moms | Moms 25 % | Öresavrundning | ATT BETALA SEK
        * 4 074,00 | 1 018,50 | 0,50 | {total}

        @ <0 <42 <72
        ~ {supplier} | Telefon 0474-000 60 | Bankgiro 5820-4417
        ~ Verkstadsgatan 3 | Org.nr 556902-4183 | Godkänd för F-skatt
        ~ 364 42 Norrhult | Momsreg.nr SE556902418301 | ekonomi@granviks.example
        """,
    ),
    Invoice(
        "SKM_C25032609.pdf",
        "en-GB",
        ("Brackwater Motor Services", "brackwater"),
        "W15239",
        ("25/03/25", "2025-03-25"),
        ("477.62", 477.62),
        """
        # {supplier}
        Servicing - Repairs - MOT - Tyres
        ~ Old Gasworks Road, Northampton NN5 7QD. Telephone 01632 960771

        @ <0 <60 <80
        * | SALES INVOICE
        Haverstoke Surveying LLP | Document No. | {number}
        31 Sheep Street | Date | {date}
        Northampton NN1 2NE | Account | HAV01

        @ <0 <22 <50 <75
        ~ Registration | Vehicle | Mileage | Next MOT due
        KX19 ZRV | Panel van 1.5 diesel | 71,480 | 24/03/26

        @ <0 >68 >84 >100
        * Work carried out | Qty | Each | Value
        ---
        Full service and front brakes, labour | 3.0 | 62.00 | 186.00
        Engine oil 5W-30, litres | 5.5 | 9.80 | 53.90
        Oil, air and pollen filters | 1 | 48.20 | 48.20
        Front brake pad set | 1 | 64.21 | 64.21
        MOT test (no VAT) | 1 | 54.85 | 54.85

        @ <0 <68 >100
        Advisory: rear tyres worn to 3mm. | Labour | 186.00
        | Parts | 166.31
        | VAT @ 20% | 70.46
        | MOT | 54.85
        * | Total £ | {total}

        ~ Account customers: payment within 14 days to sort code 30-88-16, a/c 27740193. VAT No. 623 9918 04.
        """,
    ),
    Invoice(
        "Invoice-C7F2A91D-0014.pdf",
        "en-US",
        ("Nimbrel Software, Inc.", "nimbrel"),
        "C7F2A91D-0014",
        ("March 5, 2025", "2025-03-05"),
        ("$350.89", 350.89),
        """
        # Invoice

        @ <0 <20
        Invoice number | {number}
        Date of issue | {date}
        Date due | March 19, 2025

        @ <0 <48
        * {supplier} | Bill to
        410 Larkspur Street, Suite 900 | Quarrenden Cider Co.
        Denver, Colorado 80202 | 88 Packing House Rd
        United States | Yakima, Washington 98902
        ar@nimbrel.example | books@quarrenden.example

        # {total} USD due March 19, 2025
        Pay online at pay.nimbrel.example

        @ <0 >66 >83 >100
        ~ Description | Qty | Unit price | Amount
        ---
        Inventory Team plan (per seat) | 7 | $39.00 | $273.00
        ~ Mar 5 – Apr 5, 2025
        Barcode scanning add-on | 1 | $51.00 | $51.00
        ~ Mar 5 – Apr 5, 2025

        @ <52 >100
        Subtotal | $324.00
        Sales tax (8.3% on $324.00) | $26.89
        Total | {total}
        * Amount due | {total} USD

        ~ To pay by ACH, use routing number 102099315 and account number 7720418865.
        ~ Your subscription renews monthly until canceled. US EIN 84-0073195.
        """,
    ),
    Invoice(
        "Cleaning invoice March.docx",
        "en-GB",
        ("Wrenfold Cleaning Services", "wrenfold"),
        "WCS/412",
        ("31st March 2025", "2025-03-31"),
        ("£669.60", 669.60),
        """
        @ >100
        # {supplier}
        7 Orchard Rise, Wellingborough NN8 4TP
        07700 900482
        office@wrenfold.example

        The Practice Manager
        Haverstoke Surveying LLP
        31 Sheep Street
        Northampton NN1 2NE

        {date}

        * INVOICE No. {number}
        For office cleaning during March, as agreed in our quotation of 9th January 2025.

        @ <0 >100
        Evening cleans, 9 visits of 2.5 hours at £19.60 | £441.00
        Inside windows, 15th March | £80.00
        Hand towels, soap and bin liners | £37.00
        Sub-total | £558.00
        VAT (20%) | £111.60
        * Total now due | {total}

        Payment within 14 days please, by transfer to sort code 40-91-27, account 81150362.
        There will be no clean on Good Friday, 18th April. Many thanks for your continued custom.

        ~ VAT registration number 402 7716 58
        """,
    ),
    Invoice(
        "costing review.docx",
        "en-US",
        ("Ostrava Creek Advisory Group LLC", "ostrava creek"),
        "2025-031",
        ("March 28, 2025", "2025-03-28"),
        ("$3,186.40", 3186.40),
        """
        # INVOICE

        @ <0 >100
        * {supplier} | INVOICE # {number}
        1190 Summit Avenue, Suite 210 | DATE: {date}
        Columbus, OH 43201
        Phone (614) 555-0119

        @ <0 <50
        * TO: | FOR:
        Marrowgate Print Works LLC | Job costing review, phase 2
        615 Canal Street | Engagement letter dated January 15, 2025
        Dayton, OH 45402 | Client no. 1148

        @ <0 <14 >70 >84 >100
        * DATE | DESCRIPTION | HOURS | RATE | AMOUNT
        03/04/25 | On-site review of estimating process | 6.0 | $175 | $1,050.00
        03/12/25 | Rebuild press hourly cost model | 8.5 | $175 | $1,487.50
        03/21/25 | Findings meeting with management | 3.0 | $175 | $525.00
        | Mileage and parking | | | $123.90
        * | | | TOTAL | {total}

        Make all checks payable to {supplier}.
        Total due in 30 days. Overdue accounts are subject to a service charge of 1% per month.

        * THANK YOU FOR YOUR BUSINESS!
        """,
    ),
    Invoice(
        "Rechnung Ahornwinkel.docx",
        "de",
        ("Übersetzungsbüro Lindquell", "lindquell"),
        "25/044",
        ("6. März 2025", "2025-03-06"),
        ("687,23 EUR", 687.23),
        """
        * {supplier}
        ~ Fachübersetzungen und Lektorat · Färbergasse 11 · 99084 Erfurt

        Tischlerei Ahornwinkel GmbH
        Buchhaltung
        Mühlenstieg 22
        37081 Göttingen

        @ >100
        Erfurt, den {date}

        * Rechnung Nr. {number}
        Ihr Auftrag vom 17. Februar 2025, geliefert am 28. Februar 2025

        Sehr geehrte Damen und Herren,
        für die Übersetzung Ihrer Unterlagen ins Englische berechnen wir wie vereinbart:

        @ <0 >100
        Produktkatalog, 290 Normzeilen zu 1,65 EUR | 478,50 EUR
        Montageanleitung, 60 Normzeilen zu 1,65 EUR | 99,00 EUR
        Zwischensumme | 577,50 EUR
        Umsatzsteuer 19 % | 109,73 EUR
        * Gesamtbetrag | {total}

        Bitte überweisen Sie den Betrag innerhalb von 14 Tagen auf das unten genannte Konto.
        Mit freundlichen Grüßen

        ~ IBAN DE73 8209 9100 0002 7741 60 · Steuernummer 151/204/08817
        """,
    ),
    Invoice(
        "Facture atelier.docx",
        "fr",
        ("Atelier Plumeroche", "plumeroche"),
        "2025-03-009",
        ("24 mars 2025", "2025-03-24"),
        ("1 130,00 €", 1130.00),
        """
        # Facture n° {number}
        Émise le {date}

        @ <0 <55
        * Prestataire | Client
        {supplier} | Biscuiterie Kerlouvin SARL
        Photographie culinaire | 27 quai des Goémoniers
        3 venelle du Lavoir | 29900 Concarneau
        29000 Quimper | SIREN 803 471 529
        SIRET 881 204 637 00018

        Objet : visuels de la gamme de Pâques, devis D-2025-014 accepté le 25 février 2025
        Date de la prestation : 11 mars 2025

        @ <0 >60 >80 >100
        * Prestation | Quantité | Prix unitaire | Total
        Journée de prise de vue | 1 | 620,00 € | 620,00 €
        Retouche des images | 18 | 20,00 € | 360,00 €
        Cession de droits, 3 ans | 1 | 150,00 € | 150,00 €
        * Net à payer | | | {total}

        TVA non applicable, art. 293 B du CGI.
        À régler avant le 23 avril 2025 par virement : FR76 1888 7000 2900 0641 9920 731

        ~ En cas de retard : pénalités de 12 % l'an et indemnité de 40 € pour frais de recouvrement.
        """,
    ),
    Invoice(
        "catering_1094.docx",
        "en-US",
        ("Juniper Skillet Catering", "juniper skillet"),
        "1094",
        ("03/17/2025", "2025-03-17"),
        ("$1,678.65", 1678.65),
        """
        # {supplier}
        Good food for working people
        52 North Front Street, Yakima, WA 98901 • (509) 555-0163 • events@juniperskillet.example

        @ <0 <20 <55 <75
        Client: | Quarrenden Cider Co. | Invoice No.: | {number}
        Address: | 88 Packing House Rd, Yakima | Invoice Date: | {date}
        Event: | Distributor open house | Event Date: | 03/14/2025
        Guests: | 45 | Payment Due: | 03/31/2025

        @ <0 >60 >80 >100
        * Item | Qty | Price | Line Total
        Taco buffet with two sides | 45 | $22.00 | $990.00
        Dessert bites, dozen | 6 | $25.00 | $150.00
        Servers, hours | 8 | $40.00 | $320.00
        Delivery and setup | 1 | $90.00 | $90.00

        @ >80 >100
        Subtotal | $1,550.00
        WA sales tax 8.3% | $128.65
        * Total Due | {total}

        We accept checks and ACH. Card payments add a 3% fee. Gratuity is not included.
        We loved cooking for you and hope to see you again at harvest!
        """,
    ),
    Invoice(
        "viewinvoice.html",
        "en-GB",
        ("Fernhollow Hosting Ltd", "fernhollow"),
        "884120",
        ("Monday, March 10th, 2025", "2025-03-10"),
        ("£214.76 GBP", 214.76),
        """
        # Invoice #{number}
        * UNPAID
        Due Date: Monday, March 24th, 2025

        @ <0 >100
        * Invoiced To | Pay To
        Orlwick Preserves Ltd | {supplier}
        14 Tannery Lane | 5 Calder Court
        Ludlow, Shropshire, SY8 1RW | Leeds, LS11 5WF
        United Kingdom | VAT Number: GB 271 8830 49

        @ <0 >100
        * Invoice Date | Payment Method
        {date} | Bank Transfer

        @ <0 >100
        * Description | Amount
        Shop Hosting - orlwick.example (24/03/2025 - 23/03/2026) | £143.88 GBP
        Domain Renewal - orlwick.example - 1 Year | £11.09 GBP
        Addon - Daily Backups | £24.00 GBP
        Sub Total | £178.97 GBP
        20.00% VAT | £35.79 GBP
        Credit | £0.00 GBP
        * Total | {total}

        Sort code 23-90-55, account 10482957. Please quote your invoice number.

        ~ No related transactions found.
        ~ Print · Download · Back to Client Area
        """,
    ),
    Invoice(
        "order-invoice.html",
        "en-US",
        ("Paperwhistle Office Products", "paperwhistle"),
        "PW-6093318",
        ("March 12, 2025", "2025-03-12"),
        ("$259.98", 259.98),
        """
        ~ My Account > Order History > Invoice

        # {supplier}
        ~ 7700 Commerce Loop, Louisville, KY 40219 · 1-800-555-0136

        * Invoice {number}
        Invoiced on {date}
        Order 114-88203, placed March 10, 2025

        @ <0 <35 <70
        * Billing address | Shipping address | Payment
        Marrowgate Print Works LLC | Marrowgate Print Works LLC | Card ending in 4417
        615 Canal Street | Front office | Charged March 12, 2025
        Dayton, OH 45402 | Dayton, OH 45402 | Status: Paid

        @ <0 <50 >70 >84 >100
        * Product | SKU | Qty | Price | Total
        Mesh task chair, black | 550912 | 1 | $179.99 | $179.99
        Hanging folders, 25 pack | 118340 | 3 | $14.29 | $42.87
        Gel pens, dozen | 207765 | 2 | $14.49 | $28.98

        @ >84 >100
        Items: | $251.84
        Coupon SPRING10: | -$10.00
        Shipping: | FREE
        Tax: | $18.14
        * Grand Total: | {total}

        ~ Most items can be returned within 30 days of delivery. Keep this page for your records.
        """,
    ),
    Invoice(
        "faktura-11746.html",
        "da",
        ("Havrelund Kaffe & Automater ApS", "havrelund"),
        "11746",
        ("20.03.2025", "2025-03-20"),
        ("3.356,25", 3356.25),
        """
        @ <0 >100
        * Tangkrog Tegnestue A/S | {supplier}
        Pakhusvej 18, 2. sal | Smedetoften 9
        8000 Aarhus C | 8600 Silkeborg
        CVR 31840275 | CVR 37592014

        # Faktura

        @ <0 >100
        Dato: {date} | Fakturanr. {number}
        Leveret: 18.03.2025 | Kundenr. 2088

        @ <0 >55 <60 >82 >100
        * Beskrivelse | Antal | Enhed | Stk.pris | Pris
        Leje af kaffemaskine, marts | 1 | md. | 795,00 | 795,00
        Økologiske espressobønner | 8 | kg | 189,00 | 1.512,00
        Rensetabletter | 2 | pk. | 129,00 | 258,00
        Levering | 1 | stk. | 120,00 | 120,00

        @ >82 >100
        Subtotal | 2.685,00
        Moms (25 %) | 671,25
        * Total DKK | {total}

        Betalingsbetingelser: Netto 14 dage - forfaldsdato 03.04.2025
        Beløbet indbetales på reg.nr. 9914, kontonr. 0004471826. Husk at angive fakturanummer.

        ~ Ved for sen betaling tilskrives rente på 1,5 % pr. påbegyndt måned samt et gebyr på 100,00 kr.
        """,
    ),
    Invoice(
        "INV0337192.txt",
        "en-US",
        ("CASCAVEL PROPANE & FUEL CO", "cascavel"),
        "0337192",
        ("03/06/2025", "2025-03-06"),
        ("1,019.57", 1019.57),
        """
        @ <0 >100
        {supplier} | *** INVOICE ***
        1905 RAILROAD AVE | PAGE 1
        SELAH WA 98942
        509-555-0108

        @ <0 <58 >100
        QUARRENDEN CIDER CO | INV NO: | {number}
        88 PACKING HOUSE RD | INV DATE: | {date}
        YAKIMA WA 98902 | CUST NO: | 04-11820
        | TICKET: | 77415

        @ <0 <10 >66 >82 >100
        ---
        DELIV | DESCRIPTION | QTY | PRICE | AMOUNT
        ---
        03/05 | PROPANE BULK, GAL | 362.4 | 2.2900 | 829.90
        03/05 | FORKLIFT CYL 33 LB | 3 | 32.8600 | 98.58
        03/05 | HAZMAT FEE | 1 | 12.9500 | 12.95
        ---

        @ <0 <58 >100
        TANK 1 FILLED TO 80 PCT | SUBTOTAL | 941.43
        TERMS NET 20 | SALES TAX | 78.14
        DUE 03/26/2025 | INVOICE TOTAL | {total}

        PLEASE PAY FROM THIS INVOICE. NO STATEMENT WILL BE SENT.
        IF YOU SMELL GAS LEAVE THE AREA AND CALL US, DAY OR NIGHT.
        """,
    ),
    Invoice(
        "farm invoice 56.txt",
        "en-GB",
        ("Yarlbeck Fruit Farm", "yarlbeck"),
        "YF56",
        ("17.3.2025", "2025-03-17"),
        ("£1,094.00", 1094.00),
        """
        INVOICE

        From: {supplier}
        Hop Kiln Lane, Tenbury Wells, Worcs WR15 8JX
        Tel. 01632 960538

        To: Orlwick Preserves Ltd
        14 Tannery Lane, Ludlow SY8 1RW

        Invoice ref: {number}
        Date: {date}
        Your order: PO-3402

        @ <0 >100
        Cooking apples, 400 kg @ 85p (delivered 4.3.2025) | £340.00
        Frozen damsons, 180 kg @ £2.60 (delivered 11.3.2025) | £468.00
        Forced rhubarb, 65 kg @ £4.40 (delivered 14.3.2025) | £286.00
        ---
        VAT (all zero rated) | £0.00
        Total to pay | {total}

        Payment in 28 days to sort code 53-88-40, account 19026731.
        You still have 12 of our crates, which we will collect next time.
        VAT no. 549 1187 23
        """,
    ),
    Invoice(
        "rechnung_4410982.txt",
        "de",
        ("Netzwarte Ilmgrund GmbH", "ilmgrund"),
        "4410982",
        ("03.03.2025", "2025-03-03"),
        ("88,89 EUR", 88.89),
        """
        {supplier}, Postfach 10 04 17, 07704 Jena
        ---

        Tischlerei Ahornwinkel GmbH
        Mühlenstieg 22
        37081 Göttingen

        R E C H N U N G

        @ <0 <30
        Kundennummer: | K-309215
        Rechnungsnummer: | {number}
        Rechnungsdatum: | {date}
        Leistungszeitraum: | 01.02.2025 - 28.02.2025

        @ <0 >100
        8 x E-Mail-Postfach Business zu 3,90 | 31,20 EUR
        1 x Datensicherung 500 GB | 24,50 EUR
        1 x Fernwartung, 15 Minuten | 19,00 EUR
        ---
        Summe netto | 74,70 EUR
        MwSt. 19 % | 14,19 EUR
        Summe brutto | {total}

        Der Betrag wird am 10.03.2025 per SEPA-Lastschrift eingezogen.
        Mandat M-309215-01, Gläubiger-ID DE55ZZZ00001938274

        Amtsgericht Jena HRB 519403, USt-IdNr. DE301774628
        """,
    ),
    Invoice(
        "Your invoice SI-72045.eml",
        "en-GB",
        ("Corvedge Instrument Hire Ltd", "corvedge"),
        "SI-72045",
        ("20-Mar-2025", "2025-03-20"),
        ("£913.20", 913.20),
        """
        @ <0 >100
        # Hire Invoice | {supplier}
        ~ | 18 Meridian Way, Leicester LE19 1ZB
        ~ | Hire desk 01632 960905

        @ <0 <55 <76
        * Customer | Number | {number}
        Haverstoke Surveying LLP | Tax point | {date}
        31 Sheep Street | Contract | H-20931
        Northampton NN1 2NE | Your ref | JOB 2517

        Site: Canal Basin Phase 2, Daventry

        @ <0 <40 <54 >74 >87 >100
        * Equipment | From | To | Weeks | Rate | Charge
        ---
        Robotic total station | 03-Mar-25 | 14-Mar-25 | 2 | 295.00 | 590.00
        Cable locator | 03-Mar-25 | 14-Mar-25 | 2 | 38.00 | 76.00
        Damage waiver | | | | | 55.00
        Delivery and collection | | | | | 40.00

        @ <0 <68 >100
        Hire complete, all items returned. | Goods | £761.00
        Payment due 19-Apr-2025 | VAT 20% | £152.20
        * | Gross | {total}

        ~ Bank: sort code 60-92-33, account 73301948. VAT 738 2046 19. Company no. 04417952.
        ~ All hire is subject to our standard conditions, available on request.
        """,
        Mail(
            "Credit Control <accounts@corvedge.example>",
            "finance@haverstoke.example",
            "Fri, 21 Mar 2025 08:12:40 +0000",
            "Your invoice SI-72045",
            "SI-72045.pdf",
            "Good morning,\n\nPlease find your latest invoice attached. If you have any queries, reply to\n"
            "this message and quote your contract number.\n\nKind regards,\nCredit Control\n",
        ),
    ),
    Invoice(
        "pest service.eml",
        "en-US",
        ("Stonemarten Pest Control", "stonemarten"),
        "58-20417",
        ("3/20/2025", "2025-03-20"),
        ("$178.70", 178.70),
        """
        # Your invoice is ready

        Hello Quarrenden Cider Co.,
        Thanks for choosing {supplier}. Here are the details for your recent visit.

        @ <0 >100
        Invoice # | {number}
        Invoice date | {date}
        Service date | 3/19/2025
        Account | 300781
        Service address | 88 Packing House Rd, Yakima, WA 98902

        @ <0 >100
        * Service | Amount
        Monthly commercial service, production and storage | $129.00
        Replace exterior bait stations (2) | $36.00
        Sales tax | $13.70
        * Amount due by 4/4/2025 | {total}

        Technician's note: light activity near the loading dock. Please repair the door sweep.
        Your next visit is scheduled for 4/16/2025.
        Pay online at my.stonemarten.example or mail a check to the address below.

        ~ {supplier} · PO Box 1162, Union Gap, WA 98903 · (509) 555-0191 · License 71834
        """,
        Mail(
            "Stonemarten Billing <no-reply@stonemarten.example>",
            "books@quarrenden.example",
            "Thu, 20 Mar 2025 06:30:11 -0700",
            "Invoice 58-20417 for your recent service",
            "html",
        ),
    ),
    Invoice(
        "courier account.eml",
        "en-GB",
        ("Swiftmoor Couriers Ltd", "swiftmoor"),
        "SC-9918",
        ("14 March 2025", "2025-03-14"),
        ("£196.56", 196.56),
        """
        Dear Accounts,

        Here is our VAT invoice for this fortnight's deliveries. We no longer
        send paper copies, so please keep this email.

        Invoice {number}, dated {date}
        Customer: Haverstoke Surveying LLP (account H114)
        31 Sheep Street, Northampton NN1 2NE

        @ <0 <10 <24 >100
        03/03 | Job 60412 | Northampton to Bedford | 42.00
        06/03 | Job 60497 | Northampton to Oxford | 68.00
        12/03 | Job 60633 | Rugby to Northampton | 46.00
        | | Fuel surcharge 5% | 7.80

        Net: £163.80
        VAT at 20%: £32.76
        Total payable: {total}

        Please pay by 13 April 2025 to sort code 16-93-08, account 50274419.

        Kind regards,
        Accounts Office
        {supplier}
        Unit 2, Brickfield Close, Northampton NN4 8HQ
        VAT GB 195 3370 82, company no. 08264931
        """,
        Mail(
            "Swiftmoor Accounts <accounts@swiftmoor.example>",
            "finance@haverstoke.example",
            "Fri, 14 Mar 2025 16:47:03 +0000",
            "Invoice for account H114",
        ),
    ),
    Invoice(
        "Votre facture.eml",
        "fr",
        ("Blanchisserie de l'Odevelle", "odevelle"),
        "F-004571",
        ("31/03/2025", "2025-03-31"),
        ("391,68", 391.68),
        """
        @ <0 >100
        # {supplier} | FACTURE
        Location et entretien de linge professionnel | N° {number}
        9 route du Moulin Blanc, 29140 Rosporden | Date : {date}

        @ <52
        ~ Adresse de facturation
        * BISCUITERIE KERLOUVIN
        27 QUAI DES GOEMONIERS
        29900 CONCARNEAU

        Client 0862 - Contrat L-2023-118 - Période du 01/03/2025 au 31/03/2025

        @ <0 >64 >82 >100
        * Article | Quantité | Prix HT | Total HT
        ---
        Blouse de production | 72 | 2,15 | 154,80
        Pantalon de travail | 56 | 1,95 | 109,20
        Torchon coton | 120 | 0,32 | 38,40
        Tapis d'entrée | 4 | 6,00 | 24,00

        @ >40 >60 >78 >100
        * Total HT | TVA 20 % | Total TTC | Net à payer (EUR)
        326,40 | 65,28 | {total} | {total}

        Prélèvement SEPA le 15/04/2025. Référence du mandat : ODV-0862.

        ~ SARL au capital de 45 000 € - SIRET 421 936 805 00027 - TVA FR61 421936805
        ~ Retard de paiement : taux BCE majoré de 10 points et indemnité forfaitaire de 40 €.
        """,
        Mail(
            "Service facturation <compta@odevelle.example>",
            "achats@kerlouvin.example",
            "Tue, 01 Apr 2025 09:05:27 +0200",
            "Votre facture de mars",
            "F-004571.pdf",
            "Bonjour,\n\nVeuillez trouver ci-joint votre facture du mois de mars.\n\n"
            "Cordialement,\nLe service facturation\n",
        ),
    ),
    Invoice(
        "factuur drukwerk.eml",
        "nl",
        ("Drukkerij Wielewaard", "wielewaard"),
        "F25-0188",
        ("27 maart 2025", "2025-03-27"),
        ("€ 405,35", 405.35),
        """
        Lunchroom De Tinnen Reiger
        Kleine Vispoort 8
        8261 DA Kampen

        # FACTUUR {number}
        Deventer, {date}
        Betreft: drukwerk voorjaarskaart, order 7314, afgeleverd op 25 maart 2025

        @ <0 >75 >100
        * Omschrijving | Oplage | Bedrag
        Menukaarten A4, gevouwen, mat gelamineerd | 150 | € 172,50
        Cadeaubonnen met envelop | 250 | € 117,50
        Opmaak en correctie | | € 45,00
        Subtotaal | | € 335,00
        21% btw | | € 70,35
        * Totaal incl. btw | | {total}

        Graag betalen vóór 26 april 2025 op rekening NL18 WLWD 0274 9913 05
        t.n.v. {supplier}, onder vermelding van het factuurnummer.

        ~ {supplier} · Zetterstraat 16 · 7418 CN Deventer · 0570 000 241
        ~ KvK 38027749 · Btw-nummer NL809142736B01 · Reclames binnen acht dagen na levering
        """,
        Mail(
            "Drukkerij Wielewaard <administratie@wielewaard.example>",
            "info@tinnenreiger.example",
            "Thu, 27 Mar 2025 14:21:55 +0100",
            "Factuur drukwerk voorjaarskaart",
            "F25-0188.docx",
            "Goedemiddag,\n\nIn de bijlage vindt u de factuur voor het geleverde drukwerk.\n\n"
            "Met vriendelijke groet,\nDrukkerij Wielewaard\n",
        ),
    ),
]

if __name__ == "__main__":
    save_set(INVOICES)
