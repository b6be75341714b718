"""Model-written papers of a fictional firm; running this writes them into the current directory."""

import html
import zipfile
from pathlib import Path

# Path -> text. A blank line ends a paragraph, "#" starts a heading, and a mail opens with its headers.
PAPERS: dict[str, str] = {}

PAPERS["contracts/cleaning agreement signed.docx"] = """
# Agreement for cleaning services

Made on 6 January 2025 between Quillmoor Cargo Cycles Ltd of Unit 7, Fellmonger Yard, Aldersham (the
Client) and Brightwhistle Cleaning Ltd of 3 Sallow Row, Aldersham (the Contractor).

1. The Contractor will clean the offices, kitchen, changing room and lavatories at Unit 7 on Monday,
Wednesday and Friday evenings after the workshop has closed. The assembly floor is to be swept and
scrubbed on Fridays only. Benches, jigs and anything standing on them are not to be touched.

2. The Client will pay £685 a month plus VAT, in arrears, within 21 days of invoice. The charge
includes materials and machines. Soap, paper towels and bin liners are bought by the Client.

3. The outside of the windows will be washed in April and October at no further charge. Carpet
shampooing and work above three metres are extras and need a written order.

4. The Contractor holds two sets of keys, which must not be copied or labelled with the address.
Should a set go astray, the Contractor shall bear the cost of new locks up to a ceiling of £940. The
last operative to leave will set the alarm and sign the book by the side door.

5. Complaints about the standard of work must be raised by noon on the next working day, and the
Contractor will put the matter right on its next visit. A visit missed altogether is credited on the
following invoice.

6. Either party may bring this agreement to an end by giving seven weeks' notice in writing. The
Client will not offer work directly to any of the Contractor's operatives while the agreement lasts.

7. This agreement is governed by the law of England and Wales.

Signed by Petra Oyelaran-Voss for the Client and Colm Drabwell for the Contractor.
"""

PAPERS["contracts/IT support - Pellbrook.md"] = """
# Managed IT support agreement

Between Pellbrook Systems Ltd (Pellbrook) and Quillmoor Cargo Cycles Ltd (the Customer), starting on
1 March 2025.

## Scope

Pellbrook looks after the Customer's laptops, the file server, the firewall, the wireless network
and the mail accounts. Machine controllers in the workshop and the diagnostic tablets supplied by
motor makers are outside this agreement. The help desk is open from 08:00 to 18:00 on working days
and is reached at help@pellbrook.example.

## Service levels

For a Priority 1 incident, meaning one that leaves all users unable to work, an engineer will begin
work within 45 minutes of the call. For a Priority 2 incident, affecting one team, the target is
four working hours. Everything else, including new accounts and printer trouble, is handled within
two working days. Where Pellbrook misses a target twice in a calendar month, a tenth of that month's
fee is credited.

## Backups

The file server is copied every night. The encrypted replica is held in Pellbrook's data centre at
Corvenby, and a trial restore is carried out each quarter. Files saved only on a laptop's desktop
are not copied, and Pellbrook accepts no liability for their loss.

## Charges

The fee is £38 per user per month, counted on the first day of the month. Visits outside help desk
hours cost £110 an hour. Hardware is sold at cost plus a handling charge quoted in advance.

## Term

The agreement runs for two years and then continues until either side gives four months' written
notice. On exit Pellbrook will hand over all administrator accounts and network diagrams, and will
erase its copies of the Customer's data once the Customer confirms that the handover is complete.
"""

PAPERS["contracts/haulage_v3_FINAL.docx"] = """
# Terms of carriage

Carrier: Oxlade & Thrupp Freight Ltd. Customer: Quillmoor Cargo Cycles Ltd. These terms replace the
drafts exchanged in May and apply from 1 July 2025.

1. Collections. The Carrier will call at Fellmonger Yard every Tuesday and Thursday between 14:00
and 16:00 with a tail-lift vehicle. Consignments must be booked by 11:00 on the day before. Cycles
travel upright in the Customer's crates, with pedals removed and handlebars turned.

2. Rates. Delivery of one crate in mainland England and Wales costs £74, and in Scotland £118.
Islands are quoted case by case. The weekly trunk service to the Customer's Dutch warehouse is
charged by the loading metre. A fuel surcharge is published on the first of each month.

3. Waiting. The first half hour at any address is free. Thereafter demurrage accrues at £27 for each
hour or part of an hour for which the vehicle is detained.

4. Batteries. The Customer will declare every lithium battery and label the crate as the dangerous
goods rules require. The Carrier will not take batteries that are swollen, leaking or known to have
been dropped.

5. Loss and damage. The Carrier's liability is limited to £5,200 for each crate. Visible damage must
be noted on the delivery sheet. Concealed damage must be notified in writing within nine days of
delivery, failing which the claim is barred. The packaging must be kept for inspection.

6. Payment. Invoices are issued weekly and fall due at the end of the following month.

7. Ending the arrangement. Either party may withdraw on sixty days' written notice. Goods already
collected will be delivered on these terms.

Signed: Hesper Thrupp, director, and Dunstan Achterley, operations director.
"""

PAPERS["contracts/scan0047.txt"] = """
# MARLPIT HANDLING LTD - HIRE AGREEMENT No. H-20931

Hirer: Quillmoor Cargo Cycles Ltd, Unit 7, Fellmonger Yard, Aldersham.

Equipment: one electric counterbalance forklift truck, rated at 1,600 kg, with side shift, charger
and one pair of fork extensions. Delivered on 15 September 2025 in good order, apart from scratches
to the rear cover.

1. The rent is £89 a week, collected every four weeks by direct debit. The equipment remains the
property of the Owner, and the Hirer must not sell it, lend it or take it onto a public road.

2. The rent allows for 850 running hours in each year of hire, as shown by the meter. Use beyond
that allowance is charged at £1.90 an hour on the anniversary of delivery.

3. Only persons holding a current operator's certificate may drive the truck. The Hirer will check
the tyres, chains, horn and brakes before each shift and top up the battery with distilled water
once a week.

4. The Owner will service the truck and arrange its statutory examination. Repairs caused by fair
wear are free. Punctures, bent forks and damage from collisions are charged to the Hirer. If a
breakdown lasts more than two working days the Owner will bring a substitute.

5. The Hirer must insure the equipment for its replacement value of £21,400 and must report any
accident involving it on the same day.

6. After the first twelve months the Hirer may end the hire on 28 days' notice. Collection costs
£150. The truck must be returned clean and charged, with both keys.

Signed for the Owner: R. Quennell. Signed for the Hirer: D. Achterley.
"""

PAPERS["premises/Unit 7 lease.docx"] = """
# Lease of Unit 7, Fellmonger Yard, Aldersham

Landlord: Garrowby Stannard Estates Ltd. Tenant: Quillmoor Cargo Cycles Ltd.

1. The Landlord lets the unit, comprising a workshop of 920 square metres with offices above, for
ten years from 29 September 2022. The Tenant may use the eleven parking bays marked in yellow on the
plan and shares the loading apron with Units 6 and 8.

2. The rent is £58,400 a year, payable in advance on the usual quarter days. It will be reviewed to
open market value on the fifth anniversary of the term. Rent paid late carries interest at three
points above bank base rate.

3. The Tenant has lodged a deposit of £14,600, which the Landlord holds in a separate account and
will return after the unit is handed back.

4. The unit may be used for light manufacture, storage and ancillary offices. Machinery audible
beyond the boundary shall not be operated after 7.30 pm. Nothing may be stored in the open yard
overnight except in locked containers.

5. The Tenant will keep the interior, the roller doors and the glazing in repair and will redecorate
in the last year of the term. The Landlord will maintain the roof, the structure and the drains and
recover the cost through the service charge.

6. The Tenant may put up partitions without consent. Any opening in the roof or outer walls needs
the Landlord's written licence. The Tenant may not sublet part of the unit.

7. The Tenant may end this lease on 28 September 2028 by serving at least nine months' written
notice, provided that the rent is paid up and the unit is left vacant.

Executed as a deed by both parties in the presence of Ilse Farthingale, solicitor.
"""

PAPERS["premises/showroom-licence.txt"] = """
# LICENCE TO OCCUPY: 22 CORN PARADE, ALDERSHAM

The Trustees of the Mabbott Almshouse Charity permit Quillmoor Cargo Cycles Ltd to use the ground
floor shop at 22 Corn Parade as a showroom from 1 April 2025. This is a personal permission and does
not create a tenancy.

The licence fee is £1,375 a month, payable on the first of the month. It includes water and
buildings insurance. The Licensee pays for electricity and business rates. A deposit of £2,750 has
been received.

The shop may be open to the public from Tuesday to Saturday between 09:00 and 17:30. Elderly
residents live on the upper floors, so music must not be heard on the stairs and the shared passage
must be kept clear at all times. No repairs other than small adjustments may be carried out, and
batteries must not be left on charge when the shop is unattended.

The building stands in a conservation area. Any lettering on the fascia must be hand painted on a
ground of plum, and illuminated signs are forbidden. Up to three cycles may be displayed on the
pavement during opening hours so long as a wheelchair can pass.

The Trustees or their clerk may enter at any reasonable time to read the meters or inspect the
cellar. The Licensee will report leaks and broken glass promptly, and will not drill into the oak
panelling on the rear wall.

Either side may end this licence by ten weeks' notice in writing. On leaving, the Licensee will
remove its fittings, make good any damage and return all keys to the clerk, Mr Osric Pendlow.
"""

PAPERS["premises/fire.html"] = """
# Fire and emergency plan for Unit 7

This plan applies to staff, visitors and contractors. A printed copy hangs beside each exit. Read it
on your first day and again whenever the layout of the workshop changes.

## If you discover a fire

Press the nearest call point and shout a warning. Tackle the fire only if it is smaller than a waste
bin, you have been trained and your way out is behind you. Never try to put out a burning battery:
the fumes are poisonous and the cells can reignite. Ring the fire service from outside the building.

## When the alarm sounds

Hit the stop button on your machine, close the gas valve if you are brazing, and leave by the
nearest door. Do not go upstairs for coats or phones. All personnel muster beside the old
weighbridge, where the roll is called. Whoever is hosting a visitor is responsible for bringing them
out. Nobody goes back in until the officer in charge says so.

## Wardens

The warden for the workshop is Bram Tolliver and the warden for the offices is Nkechi Sandiford.
Each sweeps their own floor, including the lavatories, and closes the doors behind them. The office
warden brings the visitors' book and the site plan for the fire crew.

## Routine checks

The sounders are tested every Wednesday at 10:15 for a few seconds; there is no need to leave unless
they keep ringing. Emergency lights are checked monthly and extinguishers are serviced yearly. A
full drill takes place twice a year without warning. Report a blocked exit or a wedged fire door to
a warden at once, even if you have already cleared it.
"""

PAPERS["people/leave-policy.md"] = """
# Time off

This policy covers everyone employed in the United Kingdom. It was last revised in November 2025.

## Holiday

Full-time staff have 26 days of paid holiday a year as well as bank holidays, and part-time staff
have the same in proportion. The holiday year is the calendar year. Three days must be kept for the
shutdown between Christmas and New Year. Ask your team lead at least a fortnight ahead; in April and
May, our busiest months, only one person from each team can be away at a time.

Up to four unused days may be carried into the next year. They lapse at the end of March and are not
paid out.

## Sickness

Ring your team lead before your shift starts. A message passed through a colleague is not enough.
After probation we pay full wages for the first twenty working days of sickness in any twelve
months, and statutory pay after that. We will have a short talk when you come back, to see whether
anything at work needs to change.

## Family and personal events

On the death of a partner, parent, child or sibling, compassionate leave of eight working days is
granted on full pay. For other funerals you may take the day itself. An employee who is moving house
may take one paid day, once in any two years. Maternity, paternity and adoption leave follow the
statutory schemes, and the office will go through the dates with you.

## Longer breaks

Staff who have completed seven years of continuous service may apply for an unpaid sabbatical of up
to three months. Your job is held open and your holiday does not build up while you are away. Jury
service is paid in full, less whatever the court pays you.
"""

PAPERS["people/Expenses (2).docx"] = """
# Travel and expenses

We repay what you reasonably spend on the firm's business. If you are unsure whether something
counts, ask the finance office before you spend the money.

## Getting there

Take the train where you can, in standard class, and book ahead. Flights need a director's consent
and are allowed only where the rail journey would take more than eight hours. Use of your own car is
repaid at 45p a mile, provided your insurance covers business use. Journeys made under your own
pedal power are reimbursed at 23p a mile. Your ordinary journey between home and work cannot be
claimed, and neither can parking or speeding fines.

## Staying away

Hotels may cost up to £115 a night, or £165 in a capital city or during a trade fair. Those who
lodge with friends or relatives instead may claim a flat £32 a night without a receipt. An evening
meal is repaid up to £28. Minibars, films and laundry on trips shorter than a week are your own
affair.

## Guests and gifts

When you entertain a dealer or supplier, write the names of those present on the receipt. The most
senior employee at the table pays. Any gift you receive that is worth more than £40 must be entered
in the register kept by the finance office. Never accept cash.

## Claiming

Send the form with photographs of your receipts to expenses@quillmoor.example within six weeks of
the trip. Your team lead approves it, and nobody approves their own claim. Claims received by the
18th are paid with that month's salary. Foreign currency is converted at the rate on your card
statement.
"""

PAPERS["people/welcome.html"] = """
# Welcome to Quillmoor

We have been building cargo bikes in Aldersham since 2014, when Marit Quillfeldt brazed the first
frame in a borrowed barn. Today we make two models: the Heron, with a box in front, and the Dunlin,
a longtail. This page covers the things that new people ask in their first week.

## Your first day

Come to the side door at nine and ask for Petra. She will take copies of your documents, give you a
door fob and a locker, and walk you round. Everybody, including office staff, spends their second
day on the assembly line and their third riding a loaded bike round town.

## Hours and pay

The workshop runs from 07:45 to 16:15 and finishes at lunchtime on Fridays. Office staff choose
their own start between eight and half past nine. Salaries reach your account on the 26th of the
month, or on the last working day before it.

## Kit

Safety boots and glasses must be worn beyond the yellow line. We supply both, along with three work
shirts. If you need prescription safety glasses, ask for a voucher. Mislaid door fobs are replaced
against a deduction of £13 from wages, so keep yours on your key ring.

## Perks

After probation you can buy one bike a year at 35 per cent below list price, for your own household.
The two pool bikes can be borrowed over a weekend; write your name on the board. On the first
Thursday of the month we cook lunch together.

## If something is wrong

Start with your team lead. Concerns about wrongdoing that you would rather not raise internally may
be taken in confidence to our outside adviser, Philippa Strake, at speakup@strakelaw.example.
"""

PAPERS["people/offer letter Tamsin.docx"] = """
# Private and confidential

Ms Tamsin Okonedo-Reeve, 14 Larch Bank, Stoke Averil

9 February 2026

Dear Tamsin,

Thank you for coming in again last week. Everyone enjoyed the discussion of your folding trailer,
and I am delighted to offer you the post of design engineer, reporting to Marit Quillfeldt and
starting on Monday 13 April 2026.

Your salary will be £43,750 a year for a week of 37.5 hours, and will first be reviewed in January
2027. You may work from home on two days a week, except when a prototype is on the test rig. We pay
six per cent of salary into the pension scheme if you pay at least four.

The first seven months of your employment will be probationary. During that time either of us may
end the employment on two weeks' notice; afterwards the notice is three months on both sides.
Holiday and sick pay are as set out in our time off policy, which I enclose.

As you will be leaving Stoke Averil to join us, we will contribute up to £2,850 towards removal
costs, against receipts. We would ask for half of it back if you resigned within your first year.

Designs and inventions that you make in the course of your work will belong to the company. The
trailer that you developed before joining remains yours, and we will record that in your contract.

This offer depends on two satisfactory references and proof of your right to work. Please sign and
return the enclosed copy by 23 February. Do ring me if anything is unclear.

Yours sincerely,

Petra Oyelaran-Voss, office and people manager
"""

PAPERS["workshop/powder oven.md"] = """
# Powder coating: booth and oven

Only people signed off by the finishing lead may run the oven. Wear the air-fed mask in the booth
and the long gauntlets whenever the oven door is open.

## Preparing a frame

Blast the frame to clean metal and coat it the same day, since bare steel rusts overnight. Plug
every thread with silicone and mask the head tube faces and brake mounts. From here on, handle the
frame only with clean gloves. Hang it from the rear dropout and check that the hook makes bare
contact with the earthed rail.

## Spraying

Set the gun to 65 kV for the first coat and turn it down for the corners round the bottom bracket,
where powder is reluctant to go. Spray the awkward places first and the long tubes last. Aim for a
finished film of 80 to 110 microns.

## Curing

The zinc primer gets a part cure of eight minutes at 160 °C. The colour coat is cured at 195 °C for
17 minutes, timed from when the probe on the metal reaches temperature and not from when the door
shuts. Leave frames on the trolley until they are cool enough to hold.

## Faults

A surface like orange peel usually means too much powder. Pinholes near a joint mean that flux was
left behind, and the frame must be blasted again. If the display shows E58, the extraction fan has
stalled and the burner is locked out; do not reset it more than once.

## Shutting down

Switch off the burner and let the fan run until the chamber is below 60 °C. Vacuum the booth, never
blow it out with the air line, and write the batch numbers in the log.
"""

PAPERS["workshop/owners-manual-heron.html"] = """
# Heron owner's manual

Please read this before your first ride. A cargo bike steers and stops differently from an ordinary
bicycle, so practise somewhere quiet with an empty box.

## Loading

The front box is rated for a payload of 135 kg and the rear rack for 25 kg. Put heavy things low
down and towards the rider, and strap them to the floor rails. Always put the stand down before
loading. Children must sit on the bench, wear the harness and keep their hands inside.

## Before every ride

Squeeze both brake levers: neither should touch the grip. Check that the steering rod is secure at
both ends and that the lights work. Inflate the front tyre to 3.8 bar and the rear tyre to 4.2 bar.
Soft tyres are the commonest cause of steering wobble.

## Battery

Charge indoors with the supplied charger, on a hard surface and away from your way out of the house.
In freezing weather let the battery warm up before you plug it in. If you will not ride for some
weeks, leave it about half full.

## Care

Wash the bike with a bucket and sponge. A pressure washer forces water into the bearings and the
motor. Oil the chain when it looks dry. The first service is due after 400 km, when cables and
spokes have settled, and after that once a year.

## Warranty

The frame is guaranteed against cracks and failed joints for twelve years from purchase, for the
first owner. Paint and electrical parts are covered for two years. Tyres, brake pads and chains wear
out and are not covered. Racing, jumping and altering the speed limiter make the warranty void.
Write to service@quillmoor.example with your frame number.
"""

PAPERS["workshop/notes.txt"] = """
# Handover notes from Bram, for whoever covers stores

Goods in. Count everything against the delivery sheet before the driver leaves. Tubing goes on the
wall rack with the oldest at the front. Motors go in the cage and each serial number gets scanned,
even when you are busy, because otherwise we cannot trace which bike got which.

Batteries. New packs live in the steel container in the yard, never in the main building overnight.
Any pack that has taken a knock goes into the vermiculite drum and stays in isolation for 96 hours
before anybody tests it. Write the date and your name on the tag. If it gets warm or smells sweet,
walk away and raise the alarm.

Gas. The argon and acetylene bottles are swapped on Mondays. Chain the empties on the left and the
full ones on the right. The driver will not come into the yard if the forklift is moving, so park it
first.

Torque wrenches. They go away for calibration in two lots so that we are never without. The
red-tagged ones are next. Wind them back to the lowest setting at the end of the day; people forget.

Scrap. Steel offcuts go in the blue skip and aluminium in the cage by the door. Worn tyres and inner
tubes are collected by a firm called Gannet Reclaim, who turn them into playground matting. Ring
them when the pallet box is nearly full, as they take about a week to come.

Compressor. Drain the tank every Friday. It bangs when it starts on cold mornings and has done so
for years. If it runs all the time, look for a leak at the hose reel by bench four before calling
anyone out.
"""

PAPERS["mail/RE renewal.eml"] = """
From: Leofric Danby <leofric@danbyhurrell.example>
To: Yusuf Brannigan <yusuf@quillmoor.example>
Date: Tue, 17 Mar 2026 10:42:00 +0000
Subject: RE: renewal

Dear Yusuf,

Thanks for the updated stock figures. I now have terms for the year from 1 April, and I recommend
staying with Northgale Mutual. The two other insurers I approached would not quote once they heard
about the batteries.

The premium for the combined policy is £18,920 including tax, which is about six per cent up on last
year. Most of the rise comes from higher export sales. You can pay in ten instalments without
interest, as before.

Product liability stays at £5 million and employer's liability at £10 million. Business interruption
cover runs for eighteen months, which I think is the least you should have, given how long a new
oven would take to arrive.

The excess is £500 for most claims. For flood, because the yard is so close to the river, you would
bear the first £7,500 of each loss yourselves. I pushed back on this, but the underwriter would not
move.

Please note two conditions. Demonstration bikes are covered against theft only when the rider has
left photographic identification with you. And brazing or welding must stop an hour before the
building is locked, with somebody walking round afterwards to check. A claim could be refused if
either is ignored, so do tell the showroom and the workshop.

The policy does not cover the cost of recalling products, nor the contents of the Dutch warehouse,
which you insure locally. If you are happy, reply by the 27th and I will put cover in place and send
the certificates.

Kind regards,

Leofric Danby, Danby Hurrell Insurance Brokers
"""

PAPERS["mail/Fwd bulletin.eml"] = """
From: Dunstan Achterley <dunstan@quillmoor.example>
To: Dealers <dealers@quillmoor.example>
Date: Thu, 07 May 2026 08:15:00 +0100
Subject: Fwd: service bulletin, Dunlin stand

Dear all,

Some of you did not get this on Monday, so here it is again. Please pass it to your mechanics today.

We have had five reports of the centre stand on the Dunlin folding up while the bike was parked.
Nobody has been hurt. We traced the fault to a pivot bolt that was over-hardened during plating and
can snap without warning. In all, 316 machines left the factory with the suspect bolt, all of them
built between October and December last year. The Heron uses a different stand and is not affected.

You can tell the bolts apart by colour. The suspect one is black and the replacement is silver with
a dot punched in the head. Kits are on their way to you, each with a bolt, two washers and a
locknut.

To do the job, support the bike, unhook the spring and drive out the old bolt. Grease the new one
and tighten it to 34 Nm. Check that the stand swings up by itself. It takes about twenty minutes.
Please keep the old bolts and send them back to us, because our supplier wants to examine them.

We will credit your account with £19 for each bike you fix, once you have entered the frame number
on the dealer portal. There must be no charge to the owner. We are writing to registered owners
ourselves, asking them not to leave children on the parked bike until the work is done.

I am sorry for the trouble at your busiest time of year.

Dunstan
"""

PAPERS["mail/msg-0212.eml"] = """
From: Anneliese Corcoran <a.corcoran@wexcombebank.example>
To: Yusuf Brannigan <yusuf@quillmoor.example>
Date: Thu, 12 Feb 2026 15:03:00 +0000
Subject: Following our meeting

Dear Mr Brannigan,

It was good to see the workshop last week. I am pleased to confirm that our credit team has renewed
your facilities for another year.

The overdraft limit is £165,000, which should carry you through the spring, when you pay for
components well before your dealers pay you. Interest is charged at 2.9 points above base rate on
the amount drawn. The arrangement fee of £1,240 will be taken from the current account at the end of
this month.

The equipment loan continues unchanged, with the final instalment due in August 2029. You may repay
it early without penalty. Our security remains the existing debenture, and we are not asking the
directors for personal guarantees.

We do ask for management accounts within 25 days of each quarter's end, together with a list of
debtors by age. Please also tell us beforehand if you mean to borrow elsewhere or if there is to be
any change in who controls the company. The formal letter will follow by post and needs the
signatures of two directors.

You asked about protecting yourselves against movements in the euro. My colleague Tobiah Renshaw in
our treasury team can explain forward contracts, and there is no charge for a first conversation.

Finally, a reminder that we will never ask you by mail or telephone to move money to another
account. If a supplier tells you that its bank details have changed, ring them on a number you
already know before you pay.

Yours sincerely,

Anneliese Corcoran, relationship manager, Wexcombe Bank
"""

PAPERS["letters/Document1.docx"] = """
# Aldersham Borough Council, Economic Development

Ms Marit Quillfeldt, Quillmoor Cargo Cycles Ltd

20 January 2026

Dear Ms Quillfeldt,

I am pleased to tell you that the panel has awarded your company £27,300 from the Cleaner Workshops
Fund towards equipment that recovers waste heat from your coating oven and uses it to warm the
assembly floor. The panel was impressed by the meter readings that came with your application.

The award covers no more than two fifths of the eligible cost. It is paid in arrears, in at most two
instalments, on production of paid invoices. Your own staff's time and any VAT that you can recover
are not eligible. You must obtain three written quotations and explain your choice if you do not
take the lowest.

The installation must be commissioned by 30 November 2026, after which any sum unclaimed reverts to
the fund. If you foresee a delay, please write to me early. An officer will visit to see the
equipment running before the final payment is made.

You must keep the equipment in use within the borough for at least four years. If you sell it or
move it elsewhere sooner, the council may ask for a proportion of the money back. We also ask for a
short yearly statement of the gas saved, and for permission to describe the project in our
publicity.

This letter is not planning permission, and it does not replace any consent that you need from your
landlord. Please sign the enclosed acceptance and quote reference CWF/0419 when you write.

Yours sincerely,

Gideon Marchbanks, grants officer
"""

PAPERS["people/records.md"] = """
# Keeping and destroying records

We keep personal information for as long as we need it and no longer. This note tells you how long
that is. The finance director is responsible for it, and questions go to privacy@quillmoor.example.

## How long we keep things

Accounts, invoices and payroll records are kept for six years after the end of the financial year.
Personnel files are kept for six years after the person leaves. Papers of unsuccessful candidates
are destroyed ten months after the vacancy is filled. Build sheets, which link a frame number to its
parts and its first owner, are kept for twenty years so that we can reach people if there is a
safety problem.

Footage from the yard cameras is overwritten after 23 days, unless it has been set aside for the
police or an insurer. Forms signed by people taking a test ride are shredded at the end of the
following month.

## Where things belong

Keep files on the server and not on your laptop or a memory stick. Paper with names on it goes in
the locked cabinets overnight. When you have finished with it, use the grey shredding bin and not
the recycling. Old drives go to the finance office, which has them destroyed and files the
certificate.

## Requests and mistakes

Anyone may ask what we hold about them, and they need not use a form. Pass such a request on the
same day, because the legal clock starts when it arrives. If you send something to the wrong person
or lose a device, say so at once. Nobody will be disciplined for reporting an honest mistake
quickly.
"""

PAPERS["contracts/Rahmenvertrag Akkus.docx"] = """
# Rahmenliefervertrag

zwischen der Voltrauer Zellentechnik GmbH, Obermarlbach (Lieferantin), und der Quillmoor Cargo
Cycles Ltd, Aldersham (Bestellerin).

§ 1 Gegenstand. Die Lieferantin fertigt für die Bestellerin Akkupacks des Typs VZ-720 samt Ladegerät
nach der gemeinsam freigegebenen Zeichnung. Änderungen an Zellen, Gehäuse oder Software bedürfen der
vorherigen schriftlichen Zustimmung der Bestellerin.

§ 2 Mengen. Die Bestellerin verpflichtet sich, je Kalenderjahr mindestens 1.150 Stück abzunehmen.
Sie übermittelt zu Beginn jedes Quartals eine unverbindliche Vorschau. Die einzelnen Abrufe erfolgen
in vollen Paletten; die Lieferzeit beträgt acht Wochen ab Eingang des Abrufs.

§ 3 Preise. Der Stückpreis beträgt 287 Euro netto einschließlich Gefahrgutverpackung. Rechnungen
sind innerhalb von 40 Tagen ohne Abzug zu zahlen. Die Ware bleibt bis zur vollständigen Bezahlung
Eigentum der Lieferantin.

§ 4 Verzug. Überschreitet die Lieferantin einen bestätigten Termin, so schuldet sie für jede
angefangene Woche eine Vertragsstrafe von 0,7 Prozent des Auftragswerts, insgesamt jedoch höchstens
fünf Prozent. Dies gilt nicht bei höherer Gewalt, sofern sie unverzüglich angezeigt wird.

§ 5 Beschaffenheit. Die Lieferantin sichert zu, dass jeder Akku nach 900 vollen Ladezyklen noch
mindestens vier Fünftel seiner Nennkapazität aufweist. Mangelhafte Akkus holt sie auf eigene Kosten
ab und ersetzt sie. Jeder Sendung liegt ein Prüfprotokoll mit den Seriennummern bei.

§ 6 Laufzeit. Der Vertrag beginnt am 1. Januar 2025 und läuft auf unbestimmte Zeit. Er kann von
jeder Seite mit einer Frist von sechs Monaten zum Jahresende gekündigt werden. Das Recht zur
Kündigung aus wichtigem Grund bleibt unberührt.

§ 7 Schlussbestimmungen. Es gilt deutsches Recht. Gerichtsstand ist der Sitz der Lieferantin.
Mündliche Nebenabreden bestehen nicht. Beide Seiten behandeln Zeichnungen und Preise auch nach
Vertragsende vertraulich.

Obermarlbach, den 4. Dezember 2024. Gezeichnet: Wiltrud Eschenhagen, Dunstan Achterley.
"""

PAPERS["workshop/ZS-40 Anleitung.txt"] = """
# Zentrierautomat ZS-40: Kurzanleitung

Hersteller: Krummholz Maschinenbau KG. Diese Kurzanleitung ersetzt nicht die Einweisung durch
unseren Kundendienst. Bewahren Sie sie griffbereit an der Maschine auf.

Aufstellung. Die Maschine muss auf ebenem, festem Boden stehen und mit der Wasserwaage ausgerichtet
werden. Sie benötigt trockene, ölfreie Druckluft mit einem Betriebsdruck von 6,5 bar. Direktes
Sonnenlicht auf den Messköpfen verfälscht die Ergebnisse und ist zu vermeiden.

Einschalten. Hauptschalter drehen, Schutzhaube schließen und die Referenzfahrt abwarten. Danach das
Programm für die gewünschte Felge wählen. Verarbeitet werden Laufräder von 16 bis 29 Zoll. Für Räder
mit Nabenmotor ist die breite Aufnahme einzusetzen; das Kabel muss vorher an der Achse festgebunden
werden.

Betrieb. Das vorgespannte Laufrad einlegen und beide Starttasten gleichzeitig drücken. Die Maschine
misst Seitenschlag, Höhenschlag und Speichenspannung und korrigiert in mehreren Durchgängen.
Leuchtet die grüne Lampe, liegt das Rad innerhalb der Toleranz. Bei gelber Lampe ist von Hand
nachzuarbeiten. Niemals bei laufendem Antrieb in die Speichen greifen.

Störungen. Die Meldung F12 zeigt an, dass der Schrauber einen Nippel nicht greifen kann. Meist ist
der Nippel beschädigt oder eine Speiche zu lang. Bei der Meldung F31 ist die Schutzhaube nicht
richtig verriegelt. Nach einem Not-Halt muss die Referenzfahrt wiederholt werden.

Wartung. Die Messrollen sind täglich mit einem trockenen Tuch zu reinigen. Der Wasserabscheider wird
wöchentlich entleert. Der Zahnriemen ist alle 2.400 Betriebsstunden auszutauschen, auch wenn er
äußerlich unversehrt erscheint. Vor allen Arbeiten ist die Maschine vom Netz zu trennen und zu
entlüften.

Ersatzteile bestellen Sie unter Angabe der Maschinennummer bei teile@krummholz.example. Bei
Verwendung fremder Teile erlischt die Gewährleistung.
"""

PAPERS["mail/AW Messe.eml"] = """
From: Jorinde Haselbeck <haselbeck@radforum-lindenau.example>
To: Ines Calloway <ines@quillmoor.example>
Date: Mon, 20 Apr 2026 11:27:00 +0200
Subject: AW: Anmeldung Radforum

Sehr geehrte Frau Calloway,

vielen Dank für Ihre Anmeldung zum Radforum Lindenau vom 17. bis 20. September 2026. Gern bestätige
ich Ihnen den Eckstand C-46 in Halle 3 mit einer Fläche von 54 Quadratmetern. Er liegt, wie
gewünscht, direkt am Ausgang zur Teststrecke.

Die Standmiete beträgt 8.370 Euro zuzüglich Mehrwertsteuer. Darin enthalten sind die Rückwände, ein
Stromanschluss, der Eintrag im Katalog und fünf Ausstellerausweise. Teppich, Möbel und Wasser können
Sie im Ausstellerportal dazubuchen. Die Rechnung erhalten Sie im Juni.

Der Aufbau ist an den beiden Tagen vor der Eröffnung jeweils von 7 bis 21 Uhr möglich. Für die
Einfahrt auf das Gelände wird je Fahrzeug eine Kaution von 120 Euro erhoben, die Sie zurückbekommen,
wenn Sie innerhalb von zwei Stunden wieder ausfahren. Leere Kisten dürfen nicht hinter dem Stand
gelagert werden; unser Spediteur holt sie ab.

Bitte beachten Sie unsere neuen Brandschutzregeln. Akkus dürfen über Nacht nicht in der Halle
bleiben, sondern sind jeden Abend im bewachten Container am Tor Nord abzugeben. Dort werden sie auf
Wunsch auch geladen. Auf der Teststrecke gilt Helmpflicht, und Kinder dürfen nicht mitgenommen
werden.

Ein kostenloser Rücktritt ist bis zum 12. Juni möglich. Danach berechnen wir die halbe Standmiete,
in den letzten vier Wochen vor Beginn die volle.

Am zweiten Abend laden wir alle Aussteller zu einem Empfang im Innenhof ein. Eine Anmeldung ist
dafür nicht nötig. Da die Hotels in der Stadt erfahrungsgemäß früh ausgebucht sind, empfehle ich
Ihnen, bald zu reservieren.

Für den Katalog benötige ich noch Ihr Logo und eine kurze Beschreibung Ihres Unternehmens, gern auch
auf Englisch. Bei Fragen erreichen Sie mich vormittags am besten.

Mit freundlichen Grüßen

Jorinde Haselbeck, Ausstellerbetreuung
"""

PAPERS["contracts/distribution France.md"] = """
# Contrat de distribution exclusive

Entre Quillmoor Cargo Cycles Ltd, ci-après le Fabricant, et Roues de Valcerne SARL, dont le siège
est à Saint-Aubrac-sur-Loue, ci-après le Distributeur.

## Article 1. Territoire

Le Fabricant confie au Distributeur la vente exclusive de ses vélos en France métropolitaine. Le
Distributeur s'interdit de démarcher des clients hors de ce territoire et de représenter une autre
marque de vélos cargos.

## Article 2. Prix et objectifs

Le Distributeur bénéficie d'une remise de 31 % sur le tarif public hors taxes. Il fixe librement ses
prix de revente. Les factures sont payables à quarante-cinq jours. L'exclusivité est maintenue à
condition qu'il achète au moins 260 vélos par année civile ; à défaut, le Fabricant pourra nommer
d'autres revendeurs.

## Article 3. Service après-vente

Le Distributeur assure les réparations sous garantie et conserve un stock suffisant de pièces
d'usure. Il traduit les notices à ses frais. Le Fabricant s'engage à fournir les pièces détachées
pendant onze ans après l'arrêt de la fabrication d'un modèle, et forme chaque hiver les mécaniciens
du Distributeur.

## Article 4. Publicité

Le Distributeur peut utiliser la marque pour les seuls besoins du présent contrat. Il ne dépose
aucun nom de domaine qui la contienne. Les campagnes nationales sont soumises au Fabricant avant
leur diffusion.

## Article 5. Durée

Le contrat prend effet le 1er février 2025 pour trois ans, puis se renouvelle d'année en année, sauf
dénonciation par lettre recommandée avec un préavis de cinq mois. À son terme, le Fabricant reprend
les vélos neufs au prix facturé.

## Article 6. Litiges

Le contrat est soumis au droit français. Les parties tenteront une médiation avant toute action en
justice.

Signé par Marit Quillfeldt et Apolline Desrouvres.
"""

PAPERS["letters/courrier 14 avril.txt"] = """
# Laboratoire d'essais Montclavel

À l'attention de Madame Marit Quillfeldt, Quillmoor Cargo Cycles Ltd

Montclavel, le 14 avril 2026

Objet : résultats des essais du prototype de tricycle, dossier 26-0883

Madame,

Nous avons achevé les essais du prototype que vous nous avez confié en février. Le rapport complet
vous parviendra sous quinzaine, mais je tenais à vous en donner dès maintenant les principales
conclusions.

Le freinage est satisfaisant, sur sol sec comme sur sol mouillé. À pleine charge, le véhicule
s'arrête nettement en deçà de la distance admise, et le frein de stationnement le retient sans
difficulté sur notre rampe. Les essais de choc sur la fourche et de résistance des ceintures
n'appellent aucune remarque.

En revanche, l'essai de fatigue n'a pas été concluant. Une fissure est apparue au pied du tube de
selle après 73 000 cycles, alors que le protocole en exige cent mille. L'examen au microscope montre
qu'elle part du bord du cordon de soudure. Un renfort, ou un tube un peu plus épais à cet endroit,
devrait suffire à résoudre le problème.

Nous ne pouvons donc pas délivrer d'attestation en l'état. Si vous nous adressez un cadre modifié,
seul l'essai de fatigue sera à refaire, pour un montant de 1 680 euros hors taxes. Il faut compter
environ trois semaines à partir de la réception.

Le prototype reste à votre disposition dans nos locaux jusqu'à la fin du mois de juillet. Passé ce
délai, et sans instruction de votre part, il sera détruit.

Je vous prie d'agréer, Madame, l'expression de mes salutations distinguées.

Théophile Garnerin-Roux, responsable des essais mécaniques
"""

PAPERS["sales/conditions-location.html"] = """
# Location longue durée aux professionnels : conditions générales

Les présentes conditions s'appliquent aux vélos que Quillmoor loue aux artisans, commerçants et
associations établis en Belgique francophone. Elles ne concernent pas les particuliers.

## Durée et loyer

La location est conclue pour vingt-quatre mois. Le loyer mensuel est de 149 euros hors taxes par
vélo, prélevé le cinq de chaque mois. Un dépôt de garantie de 450 euros est versé à la livraison.
Au-delà de la période initiale, chaque partie peut mettre fin à la location avec un préavis d'un
mois.

## Entretien

Le loyer comprend deux révisions par an ainsi que le remplacement des pièces usées. Les crevaisons
restent à la charge du locataire. Si une panne immobilise le vélo plus de trois jours ouvrables, un
vélo de remplacement est prêté gratuitement. Le locataire ne doit ni modifier le moteur ni percer le
cadre.

## Vol et dommages

Le vélo doit être attaché à un point fixe avec l'antivol fourni et rentré la nuit dans un local
fermé. En cas de vol, une franchise de 375 euros reste à la charge du locataire, à condition qu'il
porte plainte dans les deux jours et nous remette les deux clés. À défaut, il doit la valeur totale
du vélo.

## Publicité sur la caisse

Le locataire peut apposer ses propres autocollants sur la caisse, pourvu qu'il les retire avant la
restitution. Toute peinture est interdite.

## Fin de la location

Le vélo est rendu propre, avec sa batterie et son chargeur. Un état des lieux est dressé en présence
du locataire. Celui-ci peut aussi racheter le vélo pour 22 % de son prix neuf, en écrivant à
location@quillmoor.example avant la dernière échéance.
"""

PAPERS["contracts/agente_ES.docx"] = """
# Contrato de agencia

De una parte, Quillmoor Cargo Cycles Ltd, en adelante la Empresa. De otra, doña Maite Zubillaga
Ferrán, con domicilio en Villanueva del Arce, en adelante la Agente. Ambas partes acuerdan las
siguientes cláusulas.

Primera. La Agente promoverá la venta de las bicicletas de la Empresa en España, como profesional
independiente y con sus propios medios. No podrá cerrar operaciones ni cobrar facturas en nombre de
la Empresa, que se reserva el derecho de rechazar cualquier pedido.

Segunda. La Agente percibirá una comisión del 8,5 % sobre el importe neto de las ventas cobradas en
su zona, excluidos el transporte y los impuestos. Las comisiones se liquidarán por trimestres
vencidos. Los recambios no generan comisión.

Tercera. La Empresa le cederá tres bicicletas de demostración, que se renovarán cada dos años. La
Agente las guardará en un local cerrado y responderá de su buen estado. Los gastos de viaje corren
por su cuenta, salvo los de las ferias a las que acuda a petición de la Empresa.

Cuarta. La Agente enviará cada mes un informe de las visitas realizadas y comunicará sin demora
cualquier queja, así como cualquier duda sobre la solvencia de un cliente.

Quinta. El contrato entra en vigor el 1 de junio de 2025 y tiene duración indefinida. Cualquiera de
las partes podrá extinguirlo por escrito con un preaviso de noventa días.

Sexta. Una vez extinguido el contrato, la Agente se abstendrá durante catorce meses de representar a
fabricantes competidores en la misma zona. Devolverá los catálogos, las muestras y las listas de
clientes que tenga en su poder.

Séptima. El contrato se rige por la ley española. En prueba de conformidad, se firma por duplicado.
"""

PAPERS["mail/pedido.eml"] = """
From: Casilda Orbaneja <compras@hornolaespiga.example>
To: Ines Calloway <ines@quillmoor.example>
Date: Wed, 27 May 2026 09:48:00 +0200
Subject: Nuestro pedido

Estimada señora Calloway:

Después de probar la bicicleta que nos prestó Maite, los socios de la cooperativa panadera Horno La
Espiga Tuerta hemos decidido sustituir nuestras furgonetas en el casco antiguo. Le confirmo, por
tanto, el pedido de diecisiete unidades del modelo Heron, según su presupuesto del 11 de mayo.

Queremos los cuadros pintados de color mostaza, igual que los toldos de nuestras tiendas. Le enviaré
una muestra por correo para que puedan ajustar el tono. Las cajas deben llevar tapa rígida con
cerradura y guías interiores para nuestras bandejas, que miden sesenta por cuarenta centímetros. No
necesitamos bancos ni cinturones.

El reparto empieza a las cinco de la mañana, de modo que las luces son muy importantes para
nosotros. Los repartidores también preguntan si se puede quitar el pitido que suena al encender el
motor, porque algunos vecinos se quejaron durante la prueba.

La entrega debe hacerse en nuestro obrador de la calle del Batán, y no en las oficinas. La calle es
estrecha y no cabe un tráiler, así que les ruego que avisen al transportista. Necesitamos tenerlo
todo antes del 9 de octubre, fecha en que el ayuntamiento cierra el centro a los vehículos de motor.

Esta semana les haremos una transferencia por el treinta por ciento del total, y el resto lo
pagaremos a la recepción. Por favor, indiquen en la factura el número de bastidor de cada bicicleta,
ya que nos lo piden para tramitar la subvención.

Reciba un cordial saludo,

Casilda Orbaneja, responsable de compras
"""

PAPERS["premises/huur loods.docx"] = """
# Huurovereenkomst bedrijfsruimte

Verhuurder: Terpstra-Wielinga Vastgoed B.V. Huurder: Quillmoor Cargo Cycles Ltd. Het gehuurde is de
loods met kantoortje aan de Zoutkeetkade 18 te Veldermeer, groot ongeveer 610 vierkante meter.

Artikel 1. De loods mag uitsluitend worden gebruikt voor opslag, afmontage en verzending van fietsen
en onderdelen. Verkoop aan particulieren ter plaatse is niet toegestaan. Onderverhuur is alleen
mogelijk met schriftelijke toestemming van verhuurder.

Artikel 2. De huur gaat in op 1 mei 2024 en geldt voor vijf jaar. Daarna loopt de overeenkomst
telkens met twee jaar door. Opzegging geschiedt per aangetekende brief, met een termijn van twaalf
maanden voor het einde van de lopende periode.

Artikel 3. De huurprijs bedraagt 3.480 euro per maand exclusief btw en wordt vooruitbetaald. De
prijs wordt elk jaar op 1 mei aangepast aan de inflatie. Gas, water en elektriciteit komen voor
rekening van huurder.

Artikel 4. Huurder stelt voor de sleuteloverdracht een waarborgsom van 11.250 euro. Over dit bedrag
wordt geen rente vergoed. Het wordt terugbetaald zodra de loods leeg en bezemschoon is opgeleverd.

Artikel 5. De vloer mag met ten hoogste 1.750 kilogram per vierkante meter worden belast. Stellingen
moeten worden verankerd en jaarlijks worden gekeurd. Accu's worden bewaard in de brandwerende kluis
aan de achterzijde van het gebouw.

Artikel 6. Verhuurder onderhoudt het dak, de gevels en de riolering. Huurder zorgt voor de
verlichting, de roldeur en het sneeuwvrij houden van de oprit. Verhuurder mag zonnepanelen op het
dak plaatsen, mits het werk van huurder daardoor niet wordt gehinderd.

Artikel 7. Op deze overeenkomst is Nederlands recht van toepassing. Aldus in tweevoud opgemaakt en
ondertekend te Veldermeer op 8 april 2024.
"""

PAPERS["people/huisregels.md"] = """
# Huisregels magazijn Veldermeer

Deze regels gelden voor iedereen die in het magazijn werkt, ook voor uitzendkrachten en stagiairs.
We zijn met weinig mensen, dus we rekenen op elkaar.

## Werktijden

We beginnen om acht uur en stoppen om half vijf. De lunchpauze duurt een half uur. Wie als laatste
vertrekt, controleert de roldeur, haalt de laders uit het stopcontact en zet het alarm aan. Overwerk
gebeurt alleen in overleg; uren op zaterdag worden uitbetaald met een toeslag van 65 procent.

## Ziek melden

Ben je ziek, bel dan voor half acht met de bedrijfsleider, Sjoerd Kwakernaat. Een berichtje sturen
is niet genoeg. Je hoeft niet te vertellen wat je hebt, wel hoe lang je denkt weg te blijven en welk
werk moet worden overgenomen.

## Veiligheid

Draag altijd veiligheidsschoenen. Een krat met een fiets til je nooit alleen: gebruik de pompwagen
of vraag hulp. Oordopjes met muziek zijn op de werkvloer verboden, omdat je de stapelaar dan niet
hoort aankomen. De verbanddoos hangt naast de deur van de kantine. Meld ook ongelukken die net goed
afliepen.

## Sleutels en bezoek

De reservesleutel van het pand ligt bij de buren, zeilmakerij Duinkerver. Je krijgt hem alleen mee
als je naam daar op de lijst staat. Chauffeurs wachten bij de balie en lopen niet zelf tussen de
stellingen door. Koffie mogen ze natuurlijk altijd pakken.

## Netjes houden

Karton gaat plat in de container en folie in de aparte zak. Roken mag alleen buiten het hek. Op
vrijdagmiddag ruimen we samen op en wordt de koelkast leeggemaakt, dus neem je eigen spullen op tijd
mee naar huis.
"""

PAPERS["board/minutes-2026.md"] = """
# Quillmoor Cargo Cycles Ltd: minutes of the board, 2026

## Meeting of 28 January 2026

Held in the upstairs office at Unit 7, from 14:00. Present: Rosalind Ketteridge (chair), Marit
Quillfeldt (managing director), Yusuf Brannigan (finance), Dunstan Achterley (operations) and Ines
Calloway (sales). Petra Oyelaran-Voss took the notes. Nobody had an interest to declare.

### Last year's trading

Yusuf took the board through the draft figures. Sales finished a little ahead of budget, thanks to a
strong autumn in France, but the margin slipped because motors are bought in euros and air freight
had twice been needed to keep the line running. Rosalind asked whether the air freight was bad luck
or bad planning. Dunstan thought it was some of each: one shipment had been held at the port, and
the other had simply been ordered late. Stock at the year end was higher than anyone liked, much of
it rain covers in a colour that has not sold.

Ines said that dealers had been expecting a price rise since the autumn and that two competitors had
already moved. Marit worried about families, who compare the Heron with a second-hand car and not
with other bikes. After going through the costings line by line, the board resolved that list prices
will go up by 4.6 per cent on 1 March. Ines remarked that the last rise had brought a rush of orders
in the preceding fortnight and that the same might happen again.

### Workshop

Dunstan reported that output had been steady and that rework was at its lowest for two years. The
bottleneck is now the preparation of tubes, which are still mitred by hand. He described a visit to
a firm that uses a laser cutter and admitted to some envy. Yusuf observed that such a machine costs
about as much as a year's profit. Marit wondered whether time could be bought on somebody else's,
though the nearest is a long drive away and batches would have to be large. The conversation was
exploratory and no proposal was put.

The frame alignment table was a different matter, since it is worn and has caused scrap. Dunstan had
brought a quotation of £16,800 for a granite replacement and was told to go ahead and order it. He
mentioned that the old table had come from the original barn and that some of the brazers are
sentimental about it.

### People

Petra summarised the staff survey. Most people like their colleagues and the product, and most
dislike the cold on the assembly floor and the state of the kitchen. Several comments asked for a
four-day week. Marit said she was curious about it but could not see how the oven could be kept
busy. Rosalind had seen it work at one firm and fail at another, and thought that the difference lay
in the managers. Views were divided and the talk moved on without a conclusion.

Two of the most experienced brazers are within sight of retirement, and advertisements have brought
almost no replies. Marit argued that the firm would have to grow its own. Nobody dissented, and so
Quillmoor will take on two apprentices from the technical college in September. Dunstan cautioned
that a learner slows the person teaching them for most of the first year, as he had found at his
previous employer.

### Marketing

Ines showed where last year's enquiries had come from. Word of mouth is far ahead of everything
else, followed by test rides at school gates. A video made by a customer, showing a Dunlin carrying
a double bass, had been watched more often than all the firm's own films together. Rosalind asked
how many people still request the printed catalogue, and was told that most of the last run is still
in boxes under the stairs. That settled it: the printed catalogue is discontinued and there will be
no further edition. Yusuf recalled that the first one had been stapled together on Marit's kitchen
table.

### Other matters

Rosalind asked about the rumour that Unit 8 might fall vacant. Dunstan had heard it from the postman
and from nobody else. There was some speculation about what could be done with the space, and about
what the landlord would want for it, but as the neighbours have said nothing there was nothing to
consider. Petra passed round a card from a retired postmistress who has ridden her Heron every day
for six years. The meeting closed at 16:20.

## Meeting of 25 March 2026

Held at the showroom after closing, from 17:45. Present: Rosalind Ketteridge (chair), Marit
Quillfeldt, Yusuf Brannigan, Dunstan Achterley and Ines Calloway. Sjoerd Kwakernaat joined by video
for the first item. Petra Oyelaran-Voss took the notes.

### The Dutch warehouse

Sjoerd described a busy start to the season. Customs paperwork is going more smoothly than a year
ago, although one load had stood for a weekend because a commodity code was mistyped. Dutch
customers, he said, know more about cargo bikes than the people selling them and are not shy about
it. They like the ride and find the rain cover fiddly. Ines asked whether a shop in one of the big
cities would pay. Sjoerd thought that rents were frightening and that the home brands were very
strong, but he would not rule it out for ever. The chair thanked him and he left the call.

### Cash and debtors

Yusuf reported that cash was following its usual spring curve, with the low point expected in late
April. Most dealers pay roughly on time. The exception is Spokeshaven, which has now broken three
promises to clear its account. Ines said that the owner is a good salesman who has had a difficult
year, and that she would be sorry to lose him. Yusuf replied that the firm was in effect lending him
money that it had itself borrowed. By four votes to one, Ines against, Spokeshaven's credit was
withdrawn, and it will be supplied only on payment in advance.

There followed a general conversation about the health of the trade. Several shops that expanded
during the boom are now overstocked and discounting heavily. Rosalind asked whether insurance
against bad debts was worth having. Yusuf said that when he last looked, the insurers were willing
to cover only the customers he was not worried about. Marit felt that the best warning was still a
visit, since an untidy workshop tells you more than a set of accounts.

### Health and safety

Dunstan went through the accident book. There had been two cut fingers, a strained back and one near
miss, when a crate slid off the forks on the wet apron. More near misses are being written down than
a year ago, which he took as a sign of better reporting and not of greater danger. Rosalind asked
whether the strained back had anything to do with the height of the assembly stands. Petra said that
it had happened while lifting a box of brochures in the office. Marit recalled a factory abroad
where the whole shift does stretching exercises to music, and there were differing opinions on how
that would be received in Aldersham.

### The tricycle

Marit reported that the prototype was with the test laboratory and that there was no news yet. Those
who rode it before it left liked its steadiness at low speed and disliked the way it leans on a
cambered road. Care homes and nurseries have both shown interest. Dunstan pointed out that it will
not fit the present crates, nor go through the oven door without being tilted. It was too early,
Marit said, to talk about a launch date or a price.

It does need a name, if only for the drawings. The staff suggestion box had produced a long list of
birds, some of them unsuitable. Ines liked Puffin, but it is already used by a maker of pushchairs.
The choice fell on Godwit, and that is what the tricycle will be called. Rosalind confessed that she
would not recognise one if she saw it.

### Systems

Yusuf and Dunstan described the trouble caused by keeping stock in spreadsheets. Twice this year the
line has stopped for want of a part that the sheet said was on the shelf. They had seen
demonstrations of three packages, one far too large for the firm and one that could not cope with
two currencies. The board gave its blessing to the third, Tallyrook, which is to replace the
spreadsheets over the summer. Rosalind warned that in her experience the software is the easy part
and the counting is the hard one. Dunstan said that the storeman had told him the same thing in
fewer words.

Petra mentioned that several staff had received convincing messages pretending to come from Marit
and asking for gift vouchers. Nobody had been taken in, chiefly because the messages were more
polite than the real ones. There was some discussion of how the senders had got the names, and the
website seemed the likeliest source.

### Requests from outside

The organisers of the Aldersham half marathon had written to ask the firm to be their main sponsor.
Ines thought that the banners would be seen by the right people, while Yusuf thought that runners
were, by definition, people who had chosen not to cycle. The sum asked was most of what is left in
the publicity budget. The board turned the half marathon down.

A business school has asked to write a case study about the firm. Marit had enjoyed talking to the
lecturer but was unsure how much of the figures she would want students to see. Rosalind said that
such studies usually take longer than promised and flatter nobody. The lecturer has not yet sent an
outline, so there was nothing to respond to. Dunstan noted in passing that the river had come within
a foot of the yard wall in February, the highest he had seen it. The meeting closed at 19:50.

## Meeting of 10 June 2026

Held in the upstairs office at Unit 7, from 14:00. Present: Rosalind Ketteridge (chair), Marit
Quillfeldt, Yusuf Brannigan and Dunstan Achterley. Ines Calloway arrived during the second item, her
train having been delayed. Petra Oyelaran-Voss took the notes.

### Quality

Dunstan gave an account of the trouble with the Dunlin stand. Dealers had responded well, and more
than half of the bikes concerned have been dealt with. The owners who are hardest to reach are those
who bought second-hand. Rosalind asked whether the fault could have been caught on arrival. Dunstan
said that the bolts looked perfect and came with a certificate, and that only breaking a few would
have shown anything. Marit said that she had slept badly for a week and that the firm had been
fortunate.

The directors talked for some time about how far a small manufacturer can rely on its suppliers'
paperwork. Yusuf was wary of building a bureaucracy in answer to a single incident. Marit answered
that inspection is at present everybody's second job and therefore nobody's first. The upshot was
that a full-time quality inspector will be recruited, reporting to Dunstan. Rosalind observed that
customers who had written in were, on the whole, more impressed by the frankness than upset by the
fault.

### Results and shareholders

Yusuf reported that the first five months were close to budget. The spring rush had come later than
usual because of the wet weather, and had then come all at once. Orders from businesses are growing
faster than orders from families, which is good for volume and less good for margin, since fleets
expect a discount. Ines, arriving, added that fleet buyers also wear their bikes out and come back,
which families seldom do.

The final accounts for last year differ little from the draft. Some of the early shareholders have
waited a long time for a return and have begun to say so. Yusuf showed the effect of several levels
of payment on the winter cash position. A dividend of 14 pence a share was declared, payable on 31
July. Marit remarked that her aunt, who bought her shares out of pity, would be astonished.

Rosalind raised the longer question of who should own the firm in ten years' time. She outlined how
an employee trust works and what it had meant for another company she knows. Marit said that she was
attracted by the idea and in no hurry. Yusuf noted that the tax rules have changed more than once
and may change again. It was an airing of views only, and nobody asked for it to go further.

### Suppliers

Dunstan said that delivery times for brakes and gears are back to what they were before the
shortages, and that salesmen who would not return his calls three years ago now bring biscuits.
Plywood for the boxes is the exception, being dearer and less even than it used to be. Marit had
been sent a sample panel made of recycled plastic, which was passed round and found heavy. Yusuf
asked how exposed the firm would be if its only tube mill closed. Dunstan thought that another could
be found, though not quickly, and said that the mill appeared to be in good health.

### Export markets

Ines reviewed the markets one by one. France is steady, Spain is beginning to produce fleet orders,
and Germany remains large, crowded and hard to enter without a service network. Enquiries keep
coming from North America, where the product liability position alarms everyone who has looked at
it. Norway has produced only a handful of sales in three years, each with its own customs difficulty
and a costly journey for any repair. It was agreed to stop selling to Norway at the end of the year.
Dunstan said that the photographs sent by the owners there had been the best the firm had ever
received.

### Premises and vehicles

The old diesel van has failed its test again. Dunstan listed what has been replaced on it so far,
which is most of it. Yusuf had compared repairing, buying and leasing, and found less between them
than he expected. Ines said that it is embarrassing to arrive at a clean air event in a cloud of
smoke. On Marit's motion, carried unanimously, the firm will lease an electric van in its place.

Petra reported that the kitchen tap has been mended and that complaints about the cold have given
way to complaints about the heat. Swallows are nesting above the loading door for the third year.
Somebody had suggested a roof garden, and Dunstan explained what the roof is made of. The rumour
about Unit 8 has turned out to be unfounded, the neighbours having just repainted it.

### Other matters

Marit had been asked to speak at a conference on city logistics and was in two minds about it, as
the last such event had consisted mainly of consultants addressing each other. Ines said that one of
the firm's best customers had nevertheless come from a conversation in the lunch queue. Rosalind
reflected that the board papers had grown steadily longer and that she was not sure the meetings had
grown better in proportion. She thanked the staff, through Petra, for their work during a hard
spring. The meeting closed at 16:45.
"""

XML = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
SCHEMAS = "http://schemas.openxmlformats.org"
CONTENT_TYPES = (
    f'<Types xmlns="{SCHEMAS}/package/2006/content-types">'
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
    '<Default Extension="xml" ContentType="application/xml"/>'
    '<Override PartName="/word/document.xml" '
    'ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/>'
    "</Types>"
)
RELATIONSHIPS = (
    f'<Relationships xmlns="{SCHEMAS}/package/2006/relationships">'
    f'<Relationship Id="rId1" Type="{SCHEMAS}/officeDocument/2006/relationships/officeDocument" '
    'Target="word/document.xml"/>'
    "</Relationships>"
)
MIME_HEADERS = "MIME-Version: 1.0\nContent-Type: text/plain; charset=utf-8\nContent-Transfer-Encoding: 8bit"


def paragraphs(text: str) -> list[str]:
    """Undo the wrapping, giving one line for each paragraph."""
    return [" ".join(block.split()) for block in text.strip().split("\n\n")]


def blocks(text: str) -> list[tuple[int, str]]:
    """Give each paragraph as its heading level (0 for body text) and its words."""
    return [(len(line) - len(line.lstrip("#")), line.lstrip("# ")) for line in paragraphs(text)]


def write_md(path: Path, text: str) -> None:
    path.write_bytes(("\n\n".join(paragraphs(text)) + "\n").encode())


def write_txt(path: Path, text: str) -> None:
    path.write_bytes(("\n\n".join(words for _, words in blocks(text)) + "\n").encode())


def write_html(path: Path, text: str) -> None:
    parts = [
        (f"h{level}" if level else "p", html.escape(words, quote=False)) for level, words in blocks(text)
    ]
    head = f'<head><meta charset="utf-8"><title>{parts[0][1]}</title></head>'
    body = "\n".join(f"<{tag}>{words}</{tag}>" for tag, words in parts)
    path.write_bytes(f"<!DOCTYPE html>\n<html>\n{head}\n<body>\n{body}\n</body>\n</html>\n".encode())


def write_eml(path: Path, text: str) -> None:
    headers, body = text.strip().split("\n\n", 1)
    message = "\n\n".join([f"{headers}\n{MIME_HEADERS}", *paragraphs(body)]) + "\n"
    path.write_bytes(message.replace("\n", "\r\n").encode())


def write_docx(path: Path, text: str) -> None:
    body = ""
    for level, words in blocks(text):
        bold = "<w:rPr><w:b/></w:rPr>" if level else ""
        body += f"<w:p><w:r>{bold}<w:t>{html.escape(words, quote=False)}</w:t></w:r></w:p>"
    namespace = f"{SCHEMAS}/wordprocessingml/2006/main"
    members = {
        "[Content_Types].xml": CONTENT_TYPES,
        "_rels/.rels": RELATIONSHIPS,
        "word/document.xml": f'<w:document xmlns:w="{namespace}"><w:body>{body}</w:body></w:document>',
    }
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in members.items():
            # A fixed date keeps the bytes the same from run to run.
            member = zipfile.ZipInfo(name, date_time=(2026, 1, 1, 0, 0, 0))
            archive.writestr(member, XML + content, compress_type=zipfile.ZIP_DEFLATED)


WRITERS = {".md": write_md, ".txt": write_txt, ".html": write_html, ".eml": write_eml, ".docx": write_docx}


def main() -> None:
    for name, text in PAPERS.items():
        path = Path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        WRITERS[path.suffix](path, text)


if __name__ == "__main__":
    main()
