-- Sample data. tools.py builds customers.db from it on first use.
CREATE TABLE customers (number INTEGER PRIMARY KEY, company TEXT NOT NULL);
INSERT INTO customers VALUES
    (1001, 'Example Bakery'),
    (1002, 'Voorbeeldgarage Molenstraat'),
    (1003, 'Sample Freight'),
    (1004, 'Proeftuin De Kade');
