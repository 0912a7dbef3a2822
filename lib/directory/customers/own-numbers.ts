/** SQL for an array of the mobiles of whoever has this one: the main one, and those added or merged to it. */
export function numbersOf(mobile: string): string {
  return `((select array(select joined.mobile from customers joined where joined.main_mobile = head.main) || head.main
    from (
      select coalesce(holder.main_mobile, given.number) as main
      from (select (${mobile})::text as number offset 0) given left join customers holder on holder.mobile = given.number
    ) head)::text[])`;
}

/** SQL for the main number of whoever has this mobile, or else itself. A column must come with its table's name. */
export function mainNumberOf(mobile: string): string {
  return `coalesce((select main_mobile from customers where mobile = ${mobile}), ${mobile})`;
}

/** SQL that joins two rows of `customers`: `own` for this mobile, and `main` for its owner's main number. */
export function joinCustomer(mobile: string): string {
  return `left join customers own on own.mobile = ${mobile}
    left join customers main on main.mobile = coalesce(own.main_mobile, own.mobile)`;
}
