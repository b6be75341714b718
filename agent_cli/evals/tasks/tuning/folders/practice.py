"""The shared drive of a small surveying practice: contracts, minutes, letters and an inbox."""

import os
import random
import time
from pathlib import Path

rng = random.Random(4107)


def put(name: str, text: str, days: int = 20) -> None:
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    os.utime(path, (time.time() - days * 86400,) * 2)


def prose(parts: list[list[str]], sentences: int) -> str:
    return " ".join(" ".join(rng.choice(part) for part in parts) + "." for _ in range(sentences))


def document(title: str, headings: str, facts: dict[str, str], parts: list[list[str]]) -> str:
    text = f"# {title}\n"
    for number, heading in enumerate(headings.split(","), 1):
        paragraphs = [prose(parts, 3) for _ in range(5)]
        if heading in facts:
            paragraphs.insert(2, facts[heading])
        text += f"\n## {number}. {heading}\n\n" + "\n\n".join(paragraphs) + "\n"
    return text


LEGAL = [
    ["Each party shall", "The Surveyor shall", "The Client shall", "Any subcontractor shall"],
    ["keep proper records of", "act in good faith in", "give reasonable help with", "use due care in"],
    ["the matters in this clause", "the agreed services", "all related correspondence"],
    ["unless otherwise agreed in writing", "without undue delay", "as far as the law allows"],
]
STAFF = [
    ["Colleagues should", "Team leads are expected to", "New starters are asked to", "Everyone must"],
    ["raise questions about", "keep a note of", "use good judgement on", "talk openly about"],
    ["the arrangements in this section", "any exceptions", "anything that affects the team"],
    ["as early as possible", "with the office manager", "at their regular review"],
]
CLAUSES = "Scope,Site access,Reports,Fees,Payment,Insurance,Liability,Confidentiality,Termination,Disputes"
CLIENTS = [
    ("Ambervale Dairy", 60, "250,000", "Leeds"),
    ("Brindlow Homes", 30, "500,000", "York"),
    ("Corrick Marina", 75, "350,000", "Hull"),
    ("Dunmarrow School", 90, "150,000", "Leeds"),
    ("Elsworthy Mills", 45, "820,000", "Bradford"),
    ("Fenhollow Estates", 120, "400,000", "York"),
]
for client, notice, cap, city in CLIENTS:
    folder = "clients/" + client.lower().replace(" ", "-")
    facts = {
        "Payment": "Invoices fall due 28 days after their date.",
        "Liability": f"The Surveyor's total liability is limited to GBP {cap}.",
        "Termination": f"Either party may end this agreement on {notice} days' written notice.",
        "Disputes": f"Disputes go to mediation in {city}.",
    }
    if "Dunmarrow" in client:
        facts["Site access"] = "Drone flights over the grounds are prohibited at all times."
    put(f"{folder}/agreement.md", document(f"Services agreement: {client}", CLAUSES, facts, LEGAL))
    put(f"{folder}/notes.txt", f"{client}\nAccount lead: Imke Tarrant\nNearest office: {city}\n")

facts = {
    "Holidays": "Full-time staff get 27 days of holiday. Up to 6 unused days carry over to the next year.",
    "Travel": "Business use of your own car is repaid at 42p per mile.",
    "Hotels": "Hotel stays are repaid up to GBP 115 a night, or GBP 165 in London.",
    "Equipment": "Report lost or stolen equipment to Oswin Pellard within 24 hours.",
    "Training": "Each colleague has a training budget of GBP 900 a year.",
}
SECTIONS = (
    "Welcome,Working hours,Home working,Holidays,Sickness,Parental leave,Pay,Pensions,Travel,Hotels,"
    "Site safety,Lone working,Equipment,Data protection,Gifts,Training,Reviews,Grievances,Leaving"
)
put("office/staff-handbook.md", document("Tarrant & Pellard staff handbook", SECTIONS, facts, STAFF))
DECISIONS = {
    3: "The new plotter will be leased from Quillfeather Print.",
    5: "Replacing the van was discussed. We will collect quotes first.",
    8: "The new van will be bought from Hathersby Motors for GBP 23,400.",
    10: "The winter party is at the Copper Heron on 11 December.",
}
for month in range(1, 11):
    text = f"# Team meeting, 2026-{month:02}-09\n\n## Discussion\n\n{prose(STAFF, 8)}\n\n## Decisions\n\n"
    text += DECISIONS.get(month, "Nothing was decided.") + "\n\n## Actions\n\n"
    if month == 10:
        text += "- Imke: renew the parking permits\n- Oswin: recalibrate the theodolite\n"
        text += "- Farida: order new helmets\n"
    else:
        text += "- Imke: circulate these minutes\n"
    put(f"minutes/2026-{month:02}-09.md", text)
for name, body in {
    "quote": "Thank you for your enquiry. Our quote is enclosed.",
    "reminder": "Our invoice is now overdue. Please pay within 7 days.",
    "site-visit": "We will visit your site on the date below.",
    "thanks": "Thank you for choosing us.",
}.items():
    phone = "" if name == "thanks" else "Tel. 0113 496 0142\n"
    put(f"templates/{name}.txt", f"Dear [name],\n\n{body}\n\nTarrant & Pellard\n8 Cloth Hall Row\n{phone}")
put(
    "office/phone-list.csv",
    "name,role,extension\nImke Tarrant,Partner,201\nOswin Pellard,Partner,202\n"
    "Farida Quennell,Surveyor,214\nJoss Marwick,Trainee,219\nPetra Lindqvam,Office manager,200\n",
)
put(
    "office/price-list.md",
    "# Prices (GBP)\n\n| Service | Price |\n|---|---|\n| Boundary survey | 640 |\n"
    "| Roof inspection | 380 |\n| Damp report | 220 |\n| Valuation | 460 |\n",
)
put(
    "office/newsletter.md",
    "# Autumn news\n\nWe were pleased to recieve the regional award in September.\n\n"
    "From November the archive moves to a seperate room.\n\nPlease check that your home adress is right.\n",
)
for number in range(1, 8):
    put(f"inbox/scan-{number:03}.pdf", f"%PDF-1.4\n% scan {number}\n" + "0" * rng.randint(900, 9000))
for number in range(1, 6):
    size = 480_000 if number == 4 else rng.randint(20_000, 90_000)
    put(f"inbox/IMG_{2200 + number}.jpg", f"photo {number}" + "x" * size)
for name in ["call-back", "parking", "keys"]:
    put(f"inbox/{name}.txt", f"Reminder: {name}\n")
for name in ["inbox/upload.tmp", "office/rota.tmp", "clients/corrick-marina/draft.tmp"]:
    put(name, f"autosave of {name}\n")
