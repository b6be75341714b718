"""The folder of a small law office."""

import os
import random
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

RANDOM = random.Random(5202)


def put(name: str, text: str, day: str = "2025-01-10") -> None:
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text.rstrip("\n") + "\n", encoding="utf-8")
    stamp = datetime.fromisoformat(day).replace(hour=12, tzinfo=UTC).timestamp()
    os.utime(path, (stamp, stamp))


GENERAL = [
    (
        "Each party shall act reasonably and in good faith in all matters concerning {}, and shall give "
        "the other such information as it reasonably requires for that purpose."
    ),
    (
        "No delay in exercising a right under this clause on {} operates as a waiver of that right, nor "
        "does a partial exercise prevent its further exercise."
    ),
    (
        "The provisions on {} apply in addition to, and do not replace, any obligation that is imposed "
        "on either party by statute."
    ),
    (
        "Any consent required in connection with {} shall be requested in writing and shall not be "
        "unreasonably withheld or delayed."
    ),
    (
        "Each party shall keep complete and accurate records relating to {} and shall produce them on "
        "reasonable request."
    ),
    (
        "If any part of this clause on {} is held to be unenforceable, the remainder continues in full "
        "force and effect."
    ),
    "Save as expressly stated, each party bears its own costs of complying with the provisions on {}.",
    (
        "A disagreement about {} shall first be referred to the representatives of the parties, who "
        "shall meet promptly to resolve it."
    ),
]


def contract(head: str, clauses: dict[str, str]) -> str:
    parts = [head]
    for n, (topic, rule) in enumerate(clauses.items(), 1):
        lines = [rule, *(line.format(topic.lower()) for line in RANDOM.sample(GENERAL, 7))]
        parts += [f"## {n}. {topic}", *(f"{n}.{k} {line}" for k, line in enumerate(lines, 1))]
    return "\n\n".join(parts)


def contracts() -> None:
    put(
        "matters/kestrel-logistics/services-agreement.md",
        contract(
            (
                "# Master services agreement\n\nBetween Kestrel Logistics Ltd (Customer) and Orbis Data "
                "Ltd (Supplier), 1 March 2022."
            ),
            {
                "Services": "The Supplier shall host and support the Customer's warehouse system.",
                "Term": "This agreement runs for five years from its date.",
                "Charges": "The Customer shall pay GBP 18,500 a month.",
                "Payment": (
                    "Invoices are payable within 30 days. Late sums bear interest at 4% above base rate."
                ),
                "Service levels": "The system shall be available 99.7% of each month.",
                "Subcontracting": "The Supplier shall not subcontract without written consent.",
                "Data protection": "The Supplier shall report a personal data breach within 36 hours.",
                "Intellectual property": "Each party keeps the rights it held before this agreement.",
                "Confidentiality": "The duty of confidence lasts six years after this agreement ends.",
                "Insurance": "The Supplier shall hold professional indemnity cover of GBP 2,000,000.",
                "Liability": "The Supplier's total liability shall not exceed GBP 400,000.",
                "Audit": "The Customer may audit the Supplier once a year.",
                "Force majeure": "Neither party answers for events beyond its reasonable control.",
                "Termination": "The Customer may terminate for convenience on 120 days' written notice.",
                "Governing law": "This agreement is governed by the law of England and Wales.",
            },
        ),
    )
    put(
        "matters/kestrel-logistics/amendment-1.md",
        (
            "# Amendment 1 to the master services agreement\n\n"
            "Signed by both parties on 12 June 2023.\n\n1. The monthly charge in clause 3.1 becomes GBP "
            "19,750.\n2. The limit of liability in clause 11.1 becomes GBP 675,000.\n"
            "3. All other terms stay in force."
        ),
    )
    put(
        "matters/marlow-books/lease.md",
        contract(
            (
                "# Lease of Unit 4, Quay Arcade\n\nBetween Quay Estates Ltd (Landlord) and Marlow Books "
                "Ltd (Tenant)."
            ),
            {
                "Premises": "The Landlord lets Unit 4 with its basement store.",
                "Term": "The term is ten years from 1 October 2021.",
                "Rent": "The yearly rent is GBP 34,800, payable quarterly in advance.",
                "Service charge": "The Tenant pays 12.5% of the cost of the common parts.",
                "Use": "The premises may be used only as a bookshop with a cafe.",
                "Repairs": (
                    "The Tenant keeps the interior in repair. The Landlord repairs the roof and structure."
                ),
                "Alterations": "The Tenant shall make no structural alteration.",
                "Signs": "Signs need the approval of the Landlord.",
                "Assignment": "The Tenant may assign the whole with consent, but shall not sublet.",
                "Security": "The Tenant has lodged a deposit of GBP 11,600.",
                "Early determination": (
                    "The Tenant may end this lease on 30 September 2026 by giving at least nine months' "
                    "written notice and paying GBP 7,250."
                ),
                "Forfeiture": "The Landlord may re-enter if rent is 21 days late.",
                "Notices": "Notices are served at the registered office.",
            },
        ),
    )
    articles = {
        "Objet": "Le Fournisseur confie au Distributeur la vente de ses machines à café.",
        "Territoire": "Le territoire comprend la Bretagne et la Normandie.",
        "Durée": "Le contrat est conclu pour trois ans.",
        "Commandes": "Le Distributeur commande au moins 240 machines par an.",
        "Livraison": (
            "Tout retard de livraison donne lieu à une pénalité de 185 euros par jour, plafonnée à 9 250 "
            "euros par commande."
        ),
        "Paiement": (
            "Les factures sont payables à 45 jours. Tout retard de paiement entraîne une indemnité de 40 "
            "euros."
        ),
        "Garantie": "Les machines sont garanties 24 mois.",
        "Litiges": "Le tribunal de commerce de Rennes est seul compétent.",
    }
    usual = (
        "Les parties exécutent le présent article de bonne foi et se communiquent sans délai toute "
        "information utile. Toute dérogation fait l'objet d'un avenant écrit, signé par leurs "
        "représentants habilités."
    )
    put(
        "matters/cafes-armor/contrat-distribution.md",
        "# Contrat de distribution\n\nEntre Torrelec SA (Fournisseur) et Cafés Armor SARL (Distributeur).\n\n"
        + "\n\n".join(
            f"## Article {n} - {k}\n\n{v}\n\n{usual}" for n, (k, v) in enumerate(articles.items(), 1)
        ),
    )
    for n, party in enumerate(
        [
            "Ashgrove",
            "Bellmark",
            "Cindermill",
            "Dovetail",
            "Elmstead",
            "Fenwick",
            "Greyloch",
            "Hartwell",
            "Ironbridge",
            "Juniper",
            "Kingsmead",
            "Larkfield",
        ]
    ):
        law = "Scotland" if n in (2, 6, 10) else "Ireland" if n == 4 else "England and Wales"
        put(
            f"ndas/nda-{party.lower()}.md",
            (
                f"# Mutual non-disclosure agreement\n\nBetween Kestrel Logistics Ltd and {party} Ltd.\n\n"
                "1. Each party keeps the other's information secret and uses it only to assess a joint "
                f"project.\n2. The duty lasts {2 + n % 4} years.\n"
                f"3. Papers are returned on request.\n4. This agreement is governed by the law of {law}."
            ),
            f"2024-{n + 1:02}-08",
        )


def office() -> None:
    put(
        "drafts/consultancy-agreement.md",
        (
            "# Consultancy agreement\n\nBetween Pinecrest Advisory Ltd (the Consultant) and Marlow Books "
            "Ltd (the Client).\n\n## 1. Services\n\nPinecrest Advisory Ltd shall advise the Client on "
            "its online shop.\n\n## 2. Fees\n\nThe Client shall pay GBP 640 a day. Invoices are payable "
            "within 30 days.\n\n## 3. Exclusivity\n\nThe Consultant shall not work for another "
            "bookseller during the term.\n\n## 4. Confidentiality\n\n"
            "Pinecrest Advisory Ltd shall keep the Client's information secret.\n\n"
            "## 5. Termination\n\nEither party may terminate on 30 days' written notice.\n\n"
            "## 6. Governing law\n\nEnglish law applies.\n\n"
            "Signed for Pinecrest Advisory Ltd: ____________\n\n"
            "Signed for Marlow Books Ltd: ____________"
        ),
    )
    put(
        "drafts/carta-hotel-miramar.txt",
        (
            "Hotel Miramar S.L.\nDepartamento de Administración\n\n"
            "Valencia, 10 de enero de 2025\n\nEstimados señores:\n\n"
            "Les confirmamos la reunión del 14 de febrero a las 10:00 en nuestro despacho.\n"
            "Les rogamos que traigan el contrato de arrendamiento original.\n\n"
            "Atentamente,\nSecretaría del despacho"
        ),
    )
    for n in range(1, 5):
        put(
            f"drafts/settlement-offer_v{n}.md",
            (
                f"# Settlement offer\n\nWithout prejudice.\n\nOur client offers GBP {9000 + n * 1500} in "
                "full and final settlement."
            ),
            f"2024-11-{n * 6:02}",
        )
    put(
        "drafts/witness-outline_v1.md",
        "# Witness outline\n\n1. Role of the depot manager\n2. The delivery of 4 May",
    )
    for n in range(1, 9):
        day = date(2024, 4, 2) + timedelta(28 * n)
        put(
            f"minutes/partners-{day}.md",
            (
                f"# Partners' meeting, {day}\n\n- Billing was reviewed.\n"
                f"- {RANDOM.randrange(3, 15)} new matters were opened.\n"
                "- The practice manager reported on staffing."
            ),
            str(day),
        )
    for n, day_text in enumerate(["2024-09-03", "2024-12-17", "2024-10-21", "2024-08-12", "2024-11-05"]):
        topic = ["insurer", "surveyor", "court", "bank", "registry"][n]
        put(
            f"correspondence/letter-to-{topic}.txt",
            (
                f"To the {topic}\n\nWe refer to our earlier letter and await your reply.\n\n"
                "Yours faithfully\nLitigation department"
            ),
            day_text,
        )
    rows = ["matter,area,opened,team,status,fees_billed"]
    for n in range(1000):
        area = RANDOM.choice(["Employment", "Property", "Commercial", "Probate", "Litigation"])
        day = date(2021, 1, 4) + timedelta(n * 1450 // 1000)
        rows.append(
            f"M-{3000 + n},{area},{day},{RANDOM.choice(['North', 'South', 'City'])},"
            f"{RANDOM.choice(['open', 'closed', 'closed'])},{RANDOM.randrange(300, 42000)}"
        )
    put("admin/matter-register.csv", "\n".join(rows))
    put(
        "admin/deadlines.csv",
        (
            "date,client,task\n2025-02-03,Kestrel Logistics,Serve defence\n"
            "2025-02-11,Marlow Books,Reply to rent review\n"
            "2025-02-20,Cafés Armor,Send renewal advice\n2025-03-04,Kestrel Logistics,Exchange witness "
            "statements\n2025-03-18,Marlow Books,File licence application"
        ),
    )


contracts()
office()
