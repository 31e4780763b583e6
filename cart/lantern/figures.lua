-- figures: art of any size

-- a figure is colour 7 for light
-- and 1 for ink. each line is its
-- name, its place and size on the
-- sheet, and where it is drawn
-- from the corner of a cell.
local figures={}
for row in all(split([[
tuft,71,40,13,13,-3,-3
blink,97,66,13,13,-3,-3
step,72,66,13,13,-3,-3
wing,110,73,8,7,0,0
lantern,104,40,9,13,-1,-6
candle,119,50,7,10,0,-2
flame,120,40,7,8,0,-9
table,47,54,12,9,-2,-1
gate,86,53,13,13,-3,-5
door,85,66,12,13,-2,-5
star_door,84,40,11,13,-2,-5
beacon,72,53,14,13,-3,-5
fire,99,53,12,11,-2,-13
turtle,110,64,16,9,-4,-1
letter,118,73,10,7,-1,0
bat,59,74,11,6,-2,1
tower,95,40,9,13,0,0
boat,47,40,24,14,0,0
reeds,111,53,8,11,0,-4
big_tuft,24,40,23,24,0,0
big_lantern,59,54,13,20,0,0
fir,113,40,7,10,0,-2
logo,0,64,59,13,0,0]],"\n")) do
 local fields=split(row)
 figures[deli(fields,1)]=fields
end

function plain_colours()
 pal(0)
 pal(1,0)
end

-- draw a figure with a dark rim,
-- which parts it from the ground
function figure(name,x,y,flip)
 local sx,sy,w,h,dx,dy=unpack(figures[name])
 x+=dx
 y+=dy
 memset(0x5f01,0,15) -- all ink
 sspr(sx,sy,w,h,x-1,y,w,h,flip)
 sspr(sx,sy,w,h,x+1,y,w,h,flip)
 sspr(sx,sy,w,h,x,y-1,w,h,flip)
 sspr(sx,sy,w,h,x,y+1,w,h,flip)
 plain_colours()
 sspr(sx,sy,w,h,x,y,w,h,flip)
end

-- draw only this share of what
-- follows, sprites included
function veil(share)
 fillp(~dithers[share*16\1]&-1|.75)
end

function centred(text,y)
 print(text,64-print(text,0,-9)\2,y,7)
end

-- true and false by turns
function every(frames)
 return tick\frames%2==0
end
