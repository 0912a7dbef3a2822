/** SQL for an array of the mobiles of whoever has this one: the main one, and those added or merged to it. */
export function numbersOf(mobile: string): string {
  return `((select array(select joined.mobile from customers joined where joined.main_mobile = head.main) || head.main
    from (
      select coalesce(holder.main_mobile, given.number) as main
      from (select (${mobile})::text as number offset 0) given left join customers holder on holder.mobile = given.number
    ) head)::text[])`;
}
