-- figures: art of any size

-- a figure is colour 7 for light
-- and 1 for ink. each line is its
-- name, its place and size on the
-- sheet, and where it is drawn
-- from the corner of a cell.
local figures={}
for row in all(split([[
tuft,72,53,13,13,-3,-4
blink,71,40,13,13,-3,-4
step,72,66,13,13,-3,-4
wing,120,61,8,7,0,0
lantern,111,63,9,13,-1,-6
candle,112,40,7,10,0,-2
flame,120,68,5,7,1,-7
table,47,54,12,9,-2,-1
gate,96,50,12,12,-2,-4
door,84,40,12,13,-2,-5
star_door,85,53,11,13,-2,-5
beacon,85,66,14,12,-3,-4
fire,99,62,12,11,-2,-13
turtle,96,40,16,10,-4,-2
letter,99,73,10,7,-1,0
bat,59,74,11,6,-2,1
tower,111,50,9,13,0,0
boat,47,40,24,14,0,0
reeds,120,40,8,11,0,-4
big_tuft,24,40,23,24,0,0
big_lantern,59,54,13,20,0,0
fir,120,51,7,10,0,-2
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
