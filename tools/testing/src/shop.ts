/** A small project with source, tests and docs, for tests that need something to search. */
export const SHOP: Readonly<Record<string, string>> = {
  "README.md": "# Shop\n\nA till for small shops. It prices carts, applies coupons and prints invoices.\n",
  "docs/coupons.md": `# Coupons

A coupon takes a discount off the cart total. An expired coupon gives no discount.
Apply a coupon twice and the discount is still taken once. Every coupon has an expiry date.
`,
  "src/cart.py": `from src.coupons import apply_coupon


class Cart:
    def __init__(self):
        self.items = []

    def add_item(self, product, quantity):
        self.items.append((product, quantity))

    def subtotal(self):
        return sum(product.price * quantity for product, quantity in self.items)

    def checkout(self, code, today):
        return apply_coupon(self.subtotal(), code, today)
`,
  "src/coupons.py": `def is_expired(coupon, today):
    return coupon.expiry < today


def apply_coupon(total, coupon, today):
    if is_expired(coupon, today):
        return total
    discount = total * coupon.percent / 100
    return total - discount
`,
  "src/invoice.py": `def format_money(cents, currency):
    return f"{cents / 100:.2f} {currency}"


def render_invoice(order):
    rows = [format_money(line.cents, order.currency) for line in order.lines]
    return "\\n".join(rows)
`,
  "src/shipping.py": `def parcel_weight(items):
    return sum(item.grams for item in items)


def postage(items, zone):
    return zone.base + parcel_weight(items) * zone.rate
`,
  "tests/test_coupons.py": `from src.coupons import apply_coupon


def test_expired_coupon_gives_no_discount(expired_coupon, today):
    assert apply_coupon(100, expired_coupon, today) == 100


def test_coupon_discount_comes_off_the_total(coupon, today):
    assert apply_coupon(100, coupon, today) == 90
`,
};

export const COUPON_ISSUE = `An expired coupon still gives a discount

On its expiry date, a coupon still takes its discount off the total at the café's till.
`;
