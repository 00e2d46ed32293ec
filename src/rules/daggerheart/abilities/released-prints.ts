/**
 * Format 1 copied a built-in feature's figures onto the sheet. These are the fingerprints of those figures,
 * as `handSetParts` takes them, so that they can be told from ones that a player set. They never change.
 */
export const RELEASED_PRINTS: ReadonlySet<string> = new Set(
  `1012xla 102ydxr 104kouk 10cl0zm 10h9oc1 10l29f4 10xe8qi 10xj1ih 113ij43 119ey4x 119ocdt 11i0ln
11uhmo8 11y6qip 12c25qj 12f2vqf 12gkkxs 13edycz 13izota 13soxxr 13u8a94 13ukkng 13y5kjr 13zgcm9
148zm2 14o5ut9 14rnqp3 151yxvb 155aymm 15kifdm 16d5lbh 16frrbu 17kn88v 18on2jz 18twacs 193110q
194s660 19ax9ur 19immrg 19jb1h8 1a99r8w 1aiaunu 1bycxut 1byqu24 1cem30j 1cl4cn7 1clxaz5 1cod8n6
1e3t9dm 1eftv8a 1f12onm 1f1i1ni 1f66tkh 1ft7rs8 1g1pbhn 1g6906p 1gcrasl 1goucvz 1hh5f1g 1hj9jnf
1hu1w9o 1ib6vy0 1ik6us2 1ive7zd 1iy7he0 1j3oiyk 1j7b23r 1jjhnnq 1jqm7tk 1jrerek 1jucexb 1kqyqyv
1kt1m6 1kyn8if 1l4atok 1l7p6uo 1levc75 1lh151g 1lhayx1 1lml2ib 1lv4uma 1m2fcov 1mapfel 1mbhp6i
1mcqmke 1mfu31b 1n1v9xj 1n5cmr1 1n95yhl 1nkoh0g 1nu4g0f 1nwhtxu 1nxbs9 1nz3whd 1oaa2gf 1orhltz
1otjti9 1paqkrv 1pmm55u 1ps3iyr 1pt3te8 1q8nd8x 1q9swun 1qberb1 1qeoxgt 1qyx7ct 1qzw5vj 1rkjwb9
1rnnzpw 1s5xemg 1s6wpzp 1sftg4x 1ssb49d 1sw28qi 1sx1g4d 1tcp4gd 1ua3gu2 1udt0wv 1uw4adg 1vfb8t5
1vn1s4b 1vp0yll 1vwp19w 1vyqpu0 1w8i5et 1wbdkel 1woman3 1wqmlbz 1wv6vp6 1x1cqy9 1xpvqwk 1xrcz2v
1xxfpvv 1y3z6zb 1y7ay66 360ybh 36dsow 3y6v4v 4nwx82 4pt8mk 4y5fv 4ywtfp 57xyaq 5f16x7
5hsr3y 64pj9s 654359 6flt2j 6pzt42 6szoes 6wrr6n 6x0q2d 71bx7o 788i1h 7a1j1t 7ajuez
7pvl5o 7w01o7 84pdlp 8g2kai 8kq55i 8mnw8y 8w8asi 8wa1n8 8yu96w 9pikyi aesxv6 ahf6dq
al5bc5 alkzyo av9mot bbw4r6 bf9ili bmc23p bnhic0 bqowxg bxxidd bzy29w c0d7se c966iy
cj4us d6dz2j ddyiym djsgrl drtuil dsu5y3 dvekfm dy9wzh e08ewg e72yzc ebw59r eff26m
ehatcd emxjxl ezvl4f f0h5f f9bklt ffeg0a fy704w gd9t3i gwwbdh h3x580 h4o4bi hyfn8n
i9jy78 ieomqk ixfg9i iyc5uf jk51qo jxp3sy k0klga k6cunl k6qstk kdp7jq km8642 kmtuj9
kn0p7v lacxem lyhgyr mb673r mltyrb motf98 mp5sgo n8f0ep nfk7a7 nhwqlq noo54z nrol23
nxa6yb nzisgd oglhk6 oi15k7 ophytr oswo4a p3t07d pnpekx pvriuk q18uat qc83on qfn3c2
qqnllj rg1hnb rlj6ze rmwjgo ruqqri s2r8bg s8ll4w su15hm sv0k9b svq2ww sysmrk szkf35
t0yudr t4yxke u0v1ee u41z59 u8exl3 un4jcb upnudj v6qzwx vhhwk0 vnlbzm vy6tjv w1niwt
w3zegq wch78p wxx3fa x3oob8 y9ujip yiah65 ysrjnt zb9k0l zbw1iw`.split(/\s/),
);
